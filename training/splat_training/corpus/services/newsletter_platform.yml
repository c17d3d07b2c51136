intents:
  schedule_campaign:
    aka: send_newsletter | newBlast
    about: Schedule an email to subscribers
    form: subject_line audience excluded template send_day send_time resend
    reply: Your campaign is scheduled.
    says: |
      I want to send out a newsletter | help me get an email to my subscribers | time for another blast | I've got a campaign ready but no subject line yet
      send {subject_line} to {audience} {send_day} at {send_time} | email {audience} but not {excluded}
      Hi! I run a little shop and I'd love to get something out to {audience} {send_day}, using the {template} layout, titled {subject_line}
      leaving out {excluded}, mail everyone in {audience} at {send_time} | queue up {subject_line} in {template} | {send_time} {send_day} for the next issue please
      blast {audience} and [give anyone who ignores it a second go](resend=true) | schedule {subject_line} for {send_day}, skip {excluded}, [one send only](resend=false)
  import_contacts:
    aka: upload_list | addSubscribers
    about: Import contacts from somewhere else
    form: source contact_count audience columns on_duplicate
    reply: The import has started.
    says: |
      I need to upload my list | how do I bring my subscribers over | I have a bunch of addresses to add | moving here from another tool and want my people with me
      import {contact_count} contacts from {source} | pull {source} into {audience} with {columns}
      I've got about {contact_count} people sitting in {source} and I'd like them in {audience}, [but don't touch anyone who's already there](on_duplicate=skip)
      bring over {columns} from {source} | add {contact_count} addresses and {on_duplicate} any duplicates | load new names into {audience} | from {source}, {contact_count} rows, keep {columns} | sync {source} and [let the new details win](on_duplicate=overwrite)
  set_sender:
    aka: from_address | senderDetails
    about: Set the addresses that mail comes from and replies go to
    form: from_email reply_email
    reply: Check your inbox to verify the address.
    says: |
      I want to change who my emails come from | replies are going to the wrong place | update my sender details | it's still showing my old address
      send from {from_email} with replies to {reply_email} | answers should land at {reply_email} | make {from_email} the sender
      I'd like people to see {from_email}, but nobody reads that box, so if they write back it should reach {reply_email}
      route responses to {reply_email} and show {from_email} | mail to {audience} should come from {from_email} | reply-to {reply_email} | use {from_email} on everything going out
  stop_campaign:
    aka: unschedule | abortSend
    about: Stops a scheduled email
    reply: Choose Pause on the campaign to stop it.
    says: don't let it go out | there's a typo, hold everything | cancel the one I queued | can I pull it before it sends | the sale's off so kill the email | put it back in drafts | abort!
  campaign_results:
    aka: stats | howDidItDo
    about: Asks how an email performed
    reply: Opens and clicks are on the Reports page.
    says: did anyone read it | what was my open rate | how many clicked | did people unsubscribe | was the last one any good | show me the numbers | did it make any sales
  landing_in_spam:
    aka: deliverability | junkFolder
    about: Says their emails go to spam
    reply: Authenticating your domain usually fixes this.
    says: my emails end up in junk | customers say they never see them | Gmail is hiding me | am I blacklisted | why do I get a warning banner | everything goes to promotions | how do I reach the inbox
slots:
  subject_line:
    kind: text
    aka: subject | headline
    about: subject of the email
    asks: What's the subject line? | What should it be titled?
    values: We Miss You | Last chance for free shipping | Big news inside | Our Fall Menu Is Here | 20% off everything | You're invited | Thank you for a great year | Back in stock | Don't open this email | Meet the makers | A note from Rosa | Five things we learned | We've moved | Only 3 spots left | Your weekly roundup | Oops
    says: the subject is {} | title it {} | use {} as the subject | the headline should read {}
    answers: |
      I tried Hello Friends last time, so {} | {}, is that too cheesy? | let's go with {}
    changes: |
      change the subject to {} | title it {} instead of {old}
  audience:
    kind: text
    aka: list | send_to
    about: the list concerned
    asks: Which list? | Which audience is it for?
    values: VIP customers | Main List | wholesale buyers | new signups | past donors | local subscribers | the waitlist | Book Club | workshop alumni | loyalty members | press contacts | Friends and Family | monthly givers | online shoppers | beta testers | parents
    says: it's for {} | the list is {} | use the audience called {} | target {}
    answers: |
      not the whole database, just {} | {}, they always open | I guess {}
    changes: |
      make it for {} instead | the audience should be {}, not {old}
  excluded:
    kind: text
    aka: suppress | leave_out
    about: people who should not get it
    asks: Who should be left out? | Any group to exclude?
    values: recent buyers | staff | wholesale buyers | inactive readers | overseas addresses | people who already registered | new signups | competitors | board members | anyone who complained | trial users | press contacts | under 18s | current members | soft bounces | ticket holders
    says: leave out {} | don't send it to {} | exclude {} | {} shouldn't get it
    answers: |
      {}, they've heard enough from me | volunteers can stay but drop {} | probably {}
    changes: |
      exclude {} instead | {old} can have it, leave out {}
  template:
    kind: text
    aka: layout | theme
    about: design template
    asks: Which template? | What layout do you want?
    values: Minimal | Two Column | Holiday Sparkle | Plain Letter | Product Grid | Postcard | Bold Announcement | Sunday Paper | Gallery | Marigold | Event Invite | Night Owl | Simple Text | Storefront | Digest | Retro Diner
    says: use the {} template | the {} layout | design it with {} | the theme is {}
    answers: |
      Classic looks dated so {} | {}, it matches my logo | I liked {}
    changes: |
      switch the template to {} | the {} layout instead of {old}
    any: whatever looks nice
  source:
    kind: text
    aka: import_from | origin
    about: where the contacts are now
    asks: Where are the contacts now? | What are you importing from?
    values: Mailchimp | a Google Sheet | Shopify | an Excel file | Substack | Eventbrite | Outlook | Square | a CSV | Constant Contact | my WordPress site | Airtable | Etsy | Typeform | QuickBooks | Mailpigeon
    says: they're in {} | import from {} | the source is {} | I've been keeping them in {}
    answers: |
      they started in a notebook but now {} | {}, it's a bit messy | mostly {}
    changes: |
      pull them from {} instead | they're in {}, not {old}
  contact_count:
    kind: number
    range: 20 9000
    aka: rows | list_size
    about: number of contacts to import
    asks: How many contacts? | How big is the list?
    says: there are {} contacts | about {} people | {} rows | I have {} addresses
    answers: |
      it was 12,000 before I cleaned it, now {} | {} or so | only {}, I'm just starting
    changes: |
      it's {} contacts actually | {} rows, not {old}
  columns:
    kind: list
    aka: fields | merge_tags
    about: details to import with each contact
    asks: Which fields should come over? | What columns do you want to keep?
    values: first name | last name | birthday | zip code | phone | signup date | total spent | company | tags | favorite store | language | consent status
    says: keep {} | bring over {} | I need the {} columns | map {}
    answers: |
      I don't care about gender, just {} | {}, for personalizing | {} should do it
    changes: |
      keep {} too | add {} | skip the {old} column | lose {old} | {} instead of {old}
  send_day:
    kind: date
    aka: date | go_out
    about: day on which it is sent
    asks: What day should it go? | When do you want it sent?
    says: send it {} | it should go out {} | schedule it for {} | mail it {}
    answers: |
      the sale starts on the 20th so {} | {}, I think | {} gives me time to proofread
    changes: |
      move it to {} | send {} instead of {old}
  send_time:
    kind: time
    aka: time | hour
    about: time at which it is sent
    asks: What time? | At what time should it go?
    says: at {} | have it land at {} | send time {} | fire it off at {}
    answers: |
      5:15 flopped last time so {} | {}, when people check their phones | maybe {}
    changes: |
      make the time {} | {} rather than {old}
    any: whenever gets the most opens
  from_email:
    kind: email
    aka: sender | from
    about: address that mail comes from
    asks: Which address should it come from? | What's the sender address?
    says: send from {} | the sender is {} | it should come from {} | show {} as the from address
    answers: |
      no more noreply@myshop.com, use {} | {}, it looks more professional | let's do {}
    changes: |
      send from {} instead | the sender should be {}, not {old}
  reply_email:
    kind: email
    aka: reply_to | responses
    about: address that receives replies
    asks: Where should replies go? | What's the reply-to address?
    says: replies go to {} | reply-to is {} | people should write back to {} | forward answers to {}
    answers: |
      {}, I check that daily | help@myshop.com is swamped so {} | my assistant's, {}
    changes: |
      send replies to {} instead | change the reply-to from {old} to {}
  on_duplicate:
    kind: choice
    aka: dupes | conflict_rule
    about: what to do with contacts that already exist
    asks: Skip, overwrite or merge duplicates? | What should I do with existing contacts?
    values:
      skip: skip | ignore | pass over
      overwrite: overwrite | replace | write over
      merge: merge | combine | blend
    implies:
      skip: leave the ones I have alone | only add people who are new | don't change any existing record | what's there is already right
      overwrite: the file is more up to date | I won't miss the old info | newest version wins | wipe what's there and use these
      merge: just fill in the blanks | I don't want to lose anything from either | keep the best of both | add the new details onto the old
    says: please {} duplicates | {} any repeats | for matches, {} | just {} the existing ones
    answers: |
      {}, that seems safest | I'd {} those | um, {} I guess
    changes: |
      actually {} the duplicates | {} rather than {old}
  resend:
    kind: bool
    aka: second_send | retry_unopened
    about: whether to send again to people who did not open it
    asks: Resend to people who don't open it? | Should non-openers get it again?
    implies:
      true: a second try can't hurt | I don't want anyone to miss it | nudge the ones who ignore it | I wouldn't object to another round
      false: once is plenty | I hate being pestered myself | if they miss it, they miss it | I'm all for leaving people in peace
remarks: |
  I started with 9 subscribers | my niece Chloe made the logo | I get way too many emails myself
  we're at the Portland market on Sundays | I've been up since 5 | my Instagram is doing great
unsupported: |
  write the newsletter for me | sell me a list of leads | post this on Facebook
  build me a website | downgrade my plan | print and mail flyers
