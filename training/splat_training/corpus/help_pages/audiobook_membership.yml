sections:
- heading: Membership
  text: >-
    Standard membership is $12.99 per month and provides one credit. Plus membership is $21.99 per month and provides
    two. New members receive a 30-day trial. A credit may be exchanged for any title, regardless of its list price.
  answers:
    "$12.99 per month": what's the basic plan cost | cheapest subscription price
    "30-day": how long is the free period | trial length?
    "A credit may be exchanged for any title": can I use my token on a really expensive book | are some books excluded from credits
- heading: Credits
  text: >-
    Unused credits roll over and expire twelve months after issue. No more than six may be held at once. Members may
    purchase three additional credits for $29. Credits have no cash value and cannot be moved to another account.
  answers:
    "twelve months after issue": when do credits run out | when do I lose the ones I haven't spent
    "six": how many can I save up | max credit balance
    "$29": cost of a top up pack | I ran out, how much for extra
    "cannot be moved to another account": can I give a credit to my friend | are they transferable
- heading: Listening
  text: >-
    The app is available for iOS and Android and may be active on five devices. To listen without a connection, tap
    the arrow beside a title to download it. A ten-hour book occupies roughly 280 MB at normal quality and 560 MB at
    high quality. Titles cannot be exported as MP3 files.
  answers:
    "five": how many phones can I use | device limit
    "tap the arrow beside a title to download it": how do I listen on a plane | how to play offline
    "roughly 280 MB": how much space does a book take on normal | storage needed at the regular setting
    "Titles cannot be exported as MP3 files": can I copy them to my old music player | is there an mp3 export
- heading: Exchanges
  text: >-
    A title may be exchanged within 60 days if less than a quarter has been played. Members are limited to four
    exchanges a year. Pre-orders may be withdrawn until the day before release. Requests are made from the Purchase
    History page.
  answers:
    "within 60 days": can't stand the narrator, how long do I have to swap | return window
    "four exchanges a year": how often can I give books back | is there a cap on swaps and what is it
    "until the day before release": when can I still back out of a preorder | deadline to cancel a book that isn't out yet
- heading: Ending your membership
  text: >-
    Cancellation must be completed on the website and is not possible in the app. Books you have bought remain yours
    after you leave. Remaining credits are forfeited at the end of the billing period. Alternatively, an account may
    be suspended for up to 90 days once a year.
  answers:
    "on the website": where do I unsubscribe | where do i go to quit
    "Books you have bought remain yours after you leave": do I lose my library if I stop paying | can i still listen after cancelling
    "Remaining credits are forfeited at the end of the billing period": will I keep my unspent credits if I quit | do leftover tokens survive cancellation
    "up to 90 days": how long can I pause | max length of a break
- heading: Households
  text: >-
    One other adult and up to three children may share your library. Each listener keeps separate bookmarks. To hide
    adult material, set an age band on the child's profile. Only the account holder can make purchases.
  answers:
    "up to three": how many kids can I add | number of child profiles
    "Each listener keeps separate bookmarks": will my wife lose my place if she plays the same book | is progress tracked per person
    "set an age band on the child's profile": how do I block explicit stuff | how to turn on parental controls
    "Only the account holder can make purchases": who's allowed to buy | could my son spend my money
- heading: Other matters
  text: >-
    Some titles are unavailable in certain countries because publishers license them by territory. New releases are
    added every Tuesday, and the half-price list changes every Friday. Playback speed can be set from 0.5x to 3x.
    Accompanying maps and charts are found under the Extras tab.
  answers:
    "because publishers license them by territory": why can't I get this book in Australia | why does it say not available in your region
    "every Tuesday": when do new books come out | what day is the catalog refreshed with the latest titles
    "under the Extras tab": where's the PDF with the diagrams | where do I see the maps
unanswered: |
  is there a yearly price for Plus | how many titles are in the catalog | does the app work on a smart speaker | can I buy a gift membership | does the app have a sleep timer | how do I become a narrator | do you carry podcasts | do you have books in Spanish | what's your support phone number | is there a senior rate
