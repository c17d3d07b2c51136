intents:
  renew_subscription:
    aka: renewal | extendSub
    about: The reader wishes to continue for another term.
    form: magazine subscriber_no edition months auto_renew
    reply: Thank you for renewing.
    says: |
      got a letter saying this is my last issue | I'd like to keep it coming | renew please | don't let it lapse
      another {months} months of {magazine} | renew {subscriber_no}, {edition} | carry on with {magazine}, [and just roll it over in future](auto_renew=true) | extend by {months} months | {magazine} is running out, continue it as {edition} | {subscriber_no} for {months} more months
  missing_issue:
    aka: not_received | claimCopy
    about: An issue did not arrive.
    form: magazine subscriber_no postcode
    reply: A replacement is in the post.
    says: |
      nothing through the letterbox this month | it's in the shops but I haven't had mine | you skipped me | my copy never came
      no {magazine} this month | subscriber {subscriber_no}, issue not received | {magazine} hasn't reached {postcode} | still waiting for {magazine}, I'm {subscriber_no} | resend the latest to {postcode} | postman brought no {magazine}
  move_abroad:
    aka: overseas_transfer | changeCountry
    about: Move a subscription to another country.
    form: subscriber_no from_country to_country
    reply: Your subscription will follow you.
    says: |
      we're emigrating, can it follow us | I've been posted overseas | switch my country | retiring abroad and still want my copies
      moving from {from_country} to {to_country} | send it to {to_country} from now on | leaving {from_country} soon | {subscriber_no} relocating to {to_country} | I live in {to_country} now, not {from_country} | transfer {subscriber_no} out of {from_country}
  faq_back_issues:
    aka: archive
    about: Buying older issues.
    reply: Back issues are sold in our online shop.
    says: |
      can I buy an old edition | looking for one from 2019 | gap in my collection | do you keep past copies | is there an archive | my grandad was in an article years ago, can I get it | back numbers?
  faq_submissions:
    aka: write_for_us
    about: Sending work to the editors.
    reply: Pitches go to the editor named on page three.
    says: |
      I've written an article | do you take freelancers | where do I send a letter to the editor | would you publish my photos | how to pitch | do you pay contributors | I have a story for you
  price_rise:
    aka: cost_complaint
    about: Complains that the price went up.
    reply: Paper costs rose this year; annual terms are the best value.
    says: |
      why has it gone up | direct debit is higher than before | new readers pay half what I do | thinner and dearer every year | nobody told me about the increase | this is getting too pricey | so much for loyalty
slots:
  magazine:
    kind: text
    aka: publication
    about: Title of the magazine.
    values: Garden Monthly | History Now | The Angler | Modern Knitter | Stargazer | Classic Motor | Home Cook | Bird Life | Puzzle World | Coast and Country | Young Explorer
    asks: Which magazine? | What do you read?
    says: |
      I take {} | it's {} | the title is {} | I subscribe to {}
  subscriber_no:
    kind: code
    aka: cust_ref
    about: Subscriber number.
    values: S%%%%%%% | %%%%/??/%%
    asks: Subscriber number? | What is printed above your address on the wrapper?
    says: |
      my number is {} | wrapper says {} | subscriber {} | account {}
  edition:
    kind: choice
    aka: package
    about: Print, digital or both.
    asks: Which edition? | How do you like to read it?
    values:
      print: print | paper
      digital: digital | online
      bundle: bundle | print plus digital
    implies:
      print: I like turning real pages | just through the post
      digital: on my iPad only | nothing physical
      bundle: both ways | posted and on the tablet too
    says: |
      the {} edition | {} please | I want {} | put me on {}
  months:
    kind: number
    range: 3 36
    aka: term
    about: Term in months.
    asks: How many months? | For how long?
    says: |
      {} months | a {} month term | for {} more months | pay {} months ahead
  auto_renew:
    kind: bool
    aka: continuous
    about: Whether it renews automatically.
    asks: Renew automatically? | Shall it continue by itself afterwards?
    implies:
      true: keep it rolling | auto renew is fine | I always forget so just charge me each time | run it until I say stop
      false: one term only | ask me before charging again | no auto renewal | let it end after that
  postcode:
    kind: postcode
    aka: zip
    about: Mailing postcode.
    asks: Postcode? | Which area do we post to?
    says: |
      postcode is {} | I'm at {} | it goes to {} | mail to {}
  from_country:
    kind: country
    aka: old_country
    about: Country being left.
    asks: Which country are you leaving? | Where does it go at present?
    says: |
      leaving {} | until now in {} | we used to live in {} | out of {}
  to_country:
    kind: country
    aka: new_country
    about: Destination country.
    asks: Which country are you moving to? | Where should it go in future?
    says: |
      moving to {} | new home is in {} | we're off to {} | forward it to {}
