intents:
  campaign/create:
    aka: newMailshot
    about: starting a new email campaign
    says: |
      How do I create a campaign? | we've a spring sale and I want to tell all our customers, where to begin | start a newsletter from scratch, not a duplicate | new blast
  campaign/duplicate:
    aka: cloneMailshot
    about: copying an earlier campaign
    says: |
      duplicate a campaign | Last month's was perfect, I'd like the same again with different dates | create one as a copy of the Easter email | clone issue 41
  campaign/schedule:
    aka: sendLater
    about: choosing when a campaign goes
    says: |
      Schedule my campaign | it should go out Tuesday at 9 while I'm on a plane | test looked good, set it for tomorrow morning | send at 6pm EST
  campaign/cancel_send:
    aka: stopMailshot
    about: stopping a campaign from going out
    says: |
      cancel the send | WRONG PRICE in it and it's going out right now, stop it | pull the one scheduled for noon | abort abort
  campaign/send_test:
    aka: previewToMyself
    about: sending a trial copy
    says: |
      Send a test email | I'd like to see it in my own inbox first | one copy to my boss before subscribers get it | proof to me@
  campaign/stuck_sending:
    aka: mailshotStalled
    about: a campaign does not finish sending
    says: |
      my campaign is stuck sending | Progress has said 12% since breakfast | I didn't cancel but only 300 of 9000 have gone | in outbox for 5 hrs
  campaign/ab_test:
    aka: splitExperiment
    about: comparing two versions
    says: |
      How do I run an A/B test? | can't choose between two subject lines, can half get each | try two versions and send whichever gets more opens | split test
  subscribers/import:
    aka: uploadContacts
    about: loading contacts from a file
    says: |
      import subscribers | I've 2,000 addresses in Excel to bring in | how do I load my Mailchimp export | csv upload
  subscribers/import_failed:
    aka: contactUploadError
    about: a contact file was not loaded
    says: |
      My import failed | gave it 800 rows and it says 0 added, invalid header | under the limit but the CSV keeps erroring | upload skipped everyone
  subscribers/export:
    aka: downloadContacts
    about: saving contacts as a file
    says: |
      export my subscribers | Need everybody's addresses in a spreadsheet | download the list so I can import it in our CRM | contacts to csv
  subscribers/remove:
    aka: deleteContact
    about: taking a person off the list
    says: |
      Remove a subscriber | a man phoned and never wants to hear from us again | delete the three I imported by mistake | take jo@acme off
  subscribers/resubscribe:
    aka: restoreOptedOut
    about: adding back someone who left
    says: |
      how do I resubscribe someone | She clicked opt out by accident and misses our emails | he was removed but asked to come back | undo unsub
  subscribers/limit:
    aka: maxContacts
    about: how many contacts are allowed
    reply: The free plan holds 1,000 contacts.
    says: |
      What's the subscriber limit? | we're at 980 people, how many more fit | is there a cap on list size, never mind sends | max contacts free tier
  subscribers/segment:
    aka: filterAudience
    about: grouping contacts by a condition
    says: |
      create a segment | I only want to write to the people in Scotland | group subscribers who clicked in the last 90 days | VIP buyers only
  sending/monthly_limit:
    aka: emailAllowance
    about: how many emails can be sent
    reply: You can send 12,000 emails a month.
    says: |
      How many emails can I send a month? | if I write daily will I run out | with 900 subscribers how many sends do I get | send quota
  delivery/going_to_spam:
    aka: junkFolderPlacement
    about: emails land in junk
    says: |
      my emails go to spam | Customers only find us when they dig in their junk | nothing bounces but Gmail flags us as suspicious | not hitting inbox
  delivery/bounces:
    aka: undeliverableAddresses
    about: emails come back undelivered
    says: |
      Why are my emails bouncing? | 200 came back with 550 user unknown | not in spam, they were returned undeliverable | hard vs soft bounce
  sender/authenticate_domain:
    aka: dkimSpfSetup
    about: proving the sending domain
    says: |
      authenticate my domain | Yahoo now demands DKIM, what records do I add | from address is set but shows unverified, need SPF | dmarc setup
  sender/change_from_name:
    aka: editDisplayedSender
    about: the name recipients see
    says: |
      Change the from name | it arrives as Dave and should say Oak Lane Bakery | domain's fine, the sender label is what's wrong | show brand as sender
  report/open_rate:
    aka: whoReadIt
    about: how many opened a campaign
    says: |
      what's my open rate | Did anybody actually read Friday's? | ignoring clicks, how many opened | opens for issue 12
  report/link_clicks:
    aka: whoTappedThrough
    about: which links were clicked
    says: |
      Show link clicks | how many went through to the shop from the big button | of those who opened, who clicked | CTR
  report/unsubscribes:
    aka: whoOptedOut
    about: who left after a campaign
    says: |
      how many unsubscribed | Did we lose many people after the political one? | list the subscribers who opted out this week | churn from last send
  design/add_image:
    aka: insertPicture
    about: putting a picture in an email
    says: |
      How do I add an image? | want our logo at the top | put a photo above the link | insert gif
  design/images_not_showing:
    aka: brokenPictures
    about: pictures do not display for readers
    says: |
      images aren't showing | Readers on Outlook get red X boxes | added the photo but in the test it's blank | broken logo icon
  design/personalize_name:
    aka: mergeTags
    about: greeting each reader by name
    reply: Insert the First Name field from the toolbar.
    says: |
      Personalize with first names | I want Sue's to say Dear Sue and Bob's Dear Bob | put each subscriber's name in the subject | merge tag?
  form/embed_signup:
    aka: websiteOptInBox
    about: a signup form on a website
    says: |
      embed a signup form | Visitors to my blog should be able to leave their address | code for a subscribe box on Wix | popup opt in
  form/fake_signups:
    aka: botSubmissions
    about: bots fill in the form
    reply: Turn on the captcha in form settings.
    says: |
      I'm getting fake signups | 600 gibberish addresses joined overnight | spam bots are hammering my form | xkq83@ types keep joining
  automation/welcome_email:
    aka: greetNewJoiners
    about: an automatic email to new subscribers
    reply: Pick the Welcome recipe under Automations.
    says: |
      Set up a welcome email | whoever joins should get the free ebook straight away | send something automatically right after signup | onboarding drip
unsupported: |
  can I send text messages too | write my subject line for me | cancel my plan | add a colleague to the account | where can I buy a mailing list | do you connect to Shopify
