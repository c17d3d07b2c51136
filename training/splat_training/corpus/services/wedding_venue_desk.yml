intents:
  check_availability:
    aka: date_enquiry | holdDate
    about: A couple asks to hold their wedding here.
    form: partner_one partner_two wedding_date guest_count space budget ceremony_on_site
    reply: We have pencilled you in for fourteen days.
    says: |
      we just got engaged! | looking for somewhere to tie the knot | do you have dates left | we'd love to have our big day with you
      is {wedding_date} free | {guest_count} guests in the {space} | wedding of {partner_one} and {partner_two} on {wedding_date} | we have {budget} for about {guest_count} people | {wedding_date}, [reception only](ceremony_on_site=false) | I'm {partner_one} and I'm marrying {partner_two}, can you host us
  arrange_viewing:
    aka: showround | bookTour
    about: A couple wants to look round.
    form: viewing_date partner_one
    reply: We look forward to showing you round.
    says: |
      can we come and have a look | want to see it in person first | any chance of a tour | mum wants a nose around
      could we pop by {viewing_date} | show us the {space} | {partner_one} here, hoping to look round {viewing_date} | viewing {viewing_date} for a wedding on {wedding_date} | I'd like {partner_two} to see the place | a peek at the {space} {viewing_date}?
  update_numbers:
    aka: final_headcount | amendGuests
    about: Change the guest numbers.
    form: wedding_date guest_count
    reply: The kitchen has your new numbers.
    says: |
      a few cousins dropped out | RSVPs are in | our list has grown | need to change the headcount
      we're now {guest_count} | down to {guest_count} for {wedding_date} | final figure is {guest_count} | more people coming on {wedding_date} | {partner_one} here, make it {guest_count} covers | lay for {guest_count} instead
  faq_confetti:
    aka: petals
    about: What may be thrown or lit.
    reply: Natural confetti and sparklers outdoors only.
    says: |
      is confetti allowed | can guests throw rice | sparklers ok? | we'd love fireworks | real candles or LED | sky lanterns? | are glitter cannons banned
  faq_corkage:
    aka: own_drinks
    about: Bringing your own alcohol.
    reply: Corkage is £15 a bottle.
    says: |
      can we bring our own wine | corkage? | dad brews beer, may we serve it | must drinks come from your bar | we bought fizz in France | fee for opening our bottles | homemade gin favours ok
  faq_curfew:
    aka: finish_time
    about: When the party must end.
    reply: Music ends at midnight.
    says: |
      how late can we dance | when must the band stop | late licence? | what time is carriages | can we go on till 2 | when's last orders | when do you kick us out
slots:
  partner_one:
    kind: person
    aka: enquirer
    about: The person enquiring.
    asks: Your name? | Who am I speaking to?
    says: |
      I'm {} | this is {} | my name is {} | {} here
  partner_two:
    kind: person
    aka: fiance
    about: The person they are marrying.
    asks: And your partner? | Who are you marrying?
    says: |
      I'm marrying {} | my other half is {} | engaged to {} | my fiancée is {}
  wedding_date:
    kind: date
    aka: big_day
    about: Day of the wedding.
    asks: Wedding date? | When is the big day?
    says: |
      marrying {} | the wedding is {} | big day's {} | we say I do {}
  viewing_date:
    kind: date
    aka: tour_day
    about: Day of the viewing.
    asks: Viewing date? | When can you pop in?
    says: |
      look round {} | we can visit {} | tour {} | popping by {}
  guest_count:
    kind: number
    range: 20 250
    aka: covers
    about: Number of guests.
    asks: How many guests? | How long is the invitation list?
    says: |
      {} guests | inviting {} | about {} people | {} sitting down
  space:
    kind: choice
    aka: setting
    about: Where the party is held.
    asks: Which space? | Barn, ballroom or garden?
    values:
      barn: barn | old granary
      ballroom: ballroom | great hall
      garden: garden | grounds
    implies:
      barn: beams and hay bales | something rustic
      ballroom: chandeliers and grandeur | very formal indoors
      garden: under the open sky | out on the grass
    says: |
      in the {} | we love the {} | using the {} | the {} please
  budget:
    kind: money
    range: 3000 30000
    aka: spend
    about: Total budget.
    asks: Your budget? | What are you hoping to spend?
    says: |
      we've saved {} | budget of {} | no more than {} | {} all in
  ceremony_on_site:
    kind: bool
    aka: civil_ceremony
    about: Whether the vows take place here.
    asks: Is the ceremony on site? | Will you say your vows here?
    implies:
      true: vows and party all in one place | the registrar's coming to you | I want to walk down your aisle | ceremony at yours too
      false: we're marrying in church first | just the party | legal bit's at the town hall | we already eloped
  theme:
    kind: text
    aka: colours
    about: Colour scheme.
    asks: What's your theme? | Which colours have you chosen?
    values: sage and cream | navy | blush pink | art deco | burgundy and gold | boho | all white | lavender | tartan | terracotta
    says: |
      our theme is {} | decorating in {} | the look is {} | tables dressed {}
