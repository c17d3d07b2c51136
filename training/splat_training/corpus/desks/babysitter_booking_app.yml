intents:
  book_sitter:
    aka: requestChildcare
    about: making a one-off booking
    says: |
      I need to book a sitter for Saturday evening. | We have a wedding on the 9th and nobody to watch the twins. | Nothing recurring, just one night this week from six to ten. | someone for my 3 year old tomorrow 2pm
  recurring_booking:
    aka: weeklyChildcare
    about: setting up a repeating booking
    says: |
      How do I set up a recurring booking? | I work late every Tuesday and need cover each week until June. | Can the same sitter come on all school days without me asking each time? | every friday 3 to 6, ongoing
  extend_booking:
    aka: addHours
    about: making a booking longer
    says: |
      Can I extend tonight's booking by an hour? | Dinner is running long and we won't be home until midnight. | I'm going to be late, please add time so Grace stays on. | make it till 11 instead of 9, same start
  shorten_booking:
    aka: fewerHours
    about: making a booking shorter
    says: |
      I'd like to shorten my booking on Friday. | We'll be home by eight after all, so three hours is plenty. | Don't cancel, just knock the last two hours off. | finish at 4 rather than 6
  move_booking:
    aka: differentDay
    about: changing the day of a booking
    says: |
      Can I move my booking to Sunday? | The party was postponed a week, so we need her on the 21st instead. | Same sitter and same hours, but a different day please. | reschedule thurs to mon
  cancel_booking:
    aka: callOffSit
    about: the parent calls off a booking
    says: |
      Please cancel my booking for tonight. | The baby has a fever so we're staying home and don't need anyone. | I'm keeping my membership but Saturday is off. | call off tomorrows sit with Jess
  booking_unconfirmed:
    aka: requestNotAccepted
    about: nobody has accepted a request
    says: |
      My booking is still unconfirmed after two days. | I posted for Friday night and nobody has accepted yet. | No sitter has picked up my request, should I worry? | still says awaiting response
  booking_fee:
    aka: serviceCharge
    about: the platform's charge on each booking
    reply: We add $4 to each booking.
    says: |
      What is the booking fee? | There's an extra four dollars on top of her wages, what's that? | With a membership do I still pay a service charge each time? | how much does the app add per sit
  cancellation_fee:
    aka: callOffPenalty
    about: the charge for calling off
    reply: Free until 24 hours before.
    says: |
      How much is the cancellation fee? | If our plans fall through on the day, will I still owe anything? | I had to cancel my booking and you took $20, what for? | penalty for calling off last minute?
  hourly_rate:
    aka: pricePerHour
    about: what sitters cost
    says: |
      What's the hourly rate for two children? | Roughly what would four hours on a weeknight cost me? | Leaving out your fee, what does the sitter charge? | price per hr in Austin
  sitter_late:
    aka: carerDelayed
    about: the sitter is running behind
    says: |
      My sitter is twenty minutes late. | She texted that she's stuck in traffic and our show starts at eight. | She hasn't cancelled, she's on her way, but it's already past six. | Amy turned up half an hour after the start
  sitter_no_show:
    aka: carerNeverCame
    about: the sitter never came
    says: |
      Our sitter was a no show last night. | We waited all evening, nobody came and nobody called. | She wasn't just late, she never appeared at all. | missed my shift cos no one turned up
  sitter_cancelled:
    aka: carerPulledOut
    about: the sitter called it off
    says: |
      The sitter cancelled on us this morning. | Priya just messaged that she has flu and can't make it. | My booking was confirmed and now she has pulled out. | she dropped us 2 hrs before
  report_sitter:
    aka: conductConcern
    about: reporting bad conduct
    says: |
      I want to report a sitter for her behaviour. | Our camera shows she left my toddler alone in the bath. | A low review isn't enough, your safety team must hear that he was drinking. | she brought her boyfriend into my house
  review_sitter:
    aka: leaveStars
    about: rating a sitter
    says: |
      Where can I review our sitter? | Blessing was fantastic and I'd like other parents to read that. | I've left a tip, now how do I give stars? | want to write feedback on last night
  tip_sitter:
    aka: addGratuity
    about: giving a gratuity
    says: |
      How do I tip the sitter in the app? | She even washed our dishes, I'd like to give her ten dollars extra. | Can I add a thank-you amount above the hourly rate? | send Maya 15% on top
  favourite_sitter:
    aka: saveCarer
    about: saving a sitter to a preferred list
    says: |
      How do I mark a sitter as a favourite? | The kids adored Lena, can I save her so she's at the top next time? | I'm not ready to book, only add her to my preferred list. | put a heart on Fatima's profile
  block_sitter:
    aka: neverMatchAgain
    about: not being matched with a sitter again
    says: |
      Can I block a sitter from my requests? | She was okay but not for us, please never send her again. | There's nothing to report, I just don't want him offered to me. | hide Kelly from my results
  sitter_vetting:
    aka: howCarersChecked
    about: how sitters are screened
    reply: All pass criminal and reference checks.
    says: |
      What vetting do your sitters go through? | How do I know a stranger from your app is safe with my baby? | Do you verify their ID and criminal record? | are they all police checked
  verify_my_id:
    aka: parentIdentityCheck
    about: how a parent proves identity
    says: |
      How do I verify my ID as a parent? | The app wants a picture of my passport, where do I upload it? | I know why it's needed, just give me the steps. | where do i do my selfie check
  my_id_rejected:
    aka: parentCheckFailed
    about: the parent's document was refused
    says: |
      My ID was rejected, what now? | I sent my driver's license twice and it says unable to confirm. | I tried to verify but you won't accept my residence permit. | selfie check failed
  why_id_needed:
    aka: parentCheckReason
    about: why parents must prove identity
    reply: It keeps sitters safe in your home.
    says: |
      Why is my ID needed when I'm the parent? | I'm the one paying, so what do you want my passport for? | Vetting sitters makes sense, but why check me? | reason for the selfie?
  child_limit:
    aka: maxKids
    about: how many children one sitter takes
    reply: Up to four children.
    says: |
      Is there a limit on children per sitter? | With my sister's kids there will be six. Can one person take them all? | How many little ones can go on one booking? | max kids at once
  add_child:
    aka: newKidProfile
    about: adding a child to the profile
    says: |
      How do I add a child to my profile? | We had a baby in March and only her brother is listed. | We're under the limit, so put my stepson on the account too. | register my second daughter Zara
  overcharged_hours:
    aka: billedTooLong
    about: billed for more time than was worked
    says: |
      I was overcharged for hours on Saturday. | She left at ten but my receipt runs until midnight. | I never asked to extend, so why five hours when it was four? | billed 6 hrs, she did 3
  membership_price:
    aka: planCost
    about: what the plan costs
    reply: Membership is $12 a month.
    says: |
      What is the price of membership? | How much do I pay each month just to use the app? | Apart from the hourly rate, what does the annual plan cost? | quarterly plan how much
  pause_membership:
    aka: planBreak
    about: a temporary break
    says: |
      Can I pause my membership over the summer? | Grandma is staying until October, so we'll need you again after that. | I don't want to cancel, only skip two months. | freeze my plan till school starts
  cancel_membership:
    aka: endPlan
    about: ending the plan
    says: |
      I'd like to cancel my membership. | Our kids are teenagers now, so we won't need the service any more. | Keep Friday's booking but end my subscription. | stop the monthly plan for good
unsupported: |
  I want to work as a sitter | Do you have dog walkers? | How do I get my baby to sleep? | can you recommend a nursery | I need care for my elderly father | Is childcare tax deductible?
