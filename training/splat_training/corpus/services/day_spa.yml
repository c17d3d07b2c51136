intents:
  RESERVE_TREATMENT:
    aka: book_spa | massage_booking
    about: Guest reserves a massage or other treatment
    form: treatment minutes pressure visit_date expecting focus_areas
    reply: Your treatment is reserved.
    says: |
      I am needing some relax | shoulders are like stone, please help | I want make reservation | desperate for some pampering
      {treatment} on {visit_date} | {minutes} minutes {treatment} with {pressure} pressure | is possible {visit_date} for massage of {focus_areas} | I want {treatment}, [I am six months pregnant](expecting=true) | have you {minutes} min free {visit_date} | massage please, [really dig in](pressure=firm)
  BUY_VOUCHER:
    aka: gift_card
    about: Guest buys a gift voucher
    form: recipient sender value greeting
    reply: The voucher is on its way.
    says: |
      I want to buy gift card | need a present for my wife | can I treat my mom to a day with you | you sell vouchers?
      {value} voucher for {recipient} | gift for {recipient} from {sender} | I like to give {recipient} a {treatment} as present | certificate of {value} please | from {sender}, worth {value}, for {recipient} | surprise {recipient} with {value} to spend
  VOUCHER_EXPIRED:
    aka: faq_voucher_validity
    about: Guest asks how long a voucher lasts
    reply: Vouchers last a year and can be extended once.
    says: |
      my voucher is out of date | how long is gift card valid | found an old certificate in a drawer | can you extend it, I had no time to use | does it expire | got it two christmases ago, still good? | card ran out last week
  WHAT_TO_WEAR:
    aka: faq_dress
    about: Guest asks about clothing
    reply: Bring swimwear. We provide robes and slippers.
    says: |
      must I be naked | do you give robes | I should bring swimsuit? | can I keep underwear on | what do I wear | are slippers provided | is sauna textile free
  FACILITIES:
    aka: faq_pool_sauna
    about: Guest asks what else the spa has
    reply: Guests can use the pool, sauna and steam room.
    says: |
      is there a pool | have you jacuzzi | what can I use before my treatment | steam room included? | somewhere to lie down after? | what amenities are there | got a cold plunge?
  NOT_RELAXING:
    aka: complaint
    about: Guest complains about a visit
    reply: We apologise. The manager will write to you.
    says: |
      room was freezing | therapist talked whole time | paid for an hour and got forty minutes | drilling next door ruined it | towels was dirty | left more stressed than I came | very disappointing visit
slots:
  treatment:
    kind: text
    aka: ritual
    about: Treatment chosen
    asks: Which treatment? | What would you enjoy?
    values: hot stone massage | Swedish massage | hydrating facial | body scrub | mud wrap | reflexology | Thai massage | hammam ritual | shiatsu | head massage
    says: |
      I want the {} | {} please | I choose {} | book the {}
  minutes:
    kind: number
    range: 30 120
    aka: duration
    about: Length in minutes
    asks: How many minutes? | For how long?
    says: |
      {} minutes | for {} min | the {} minute one | {} mins long
  pressure:
    kind: choice
    aka: intensity
    about: Massage pressure
    asks: Light, medium or firm? | How strong do you like it?
    values:
      light: light | gentle | soft
      medium: medium | moderate
      firm: firm | strong | hard
    implies:
      light: I bruise very easily | barely touch me
      medium: somewhere in between | not too much, not too little
      firm: use your elbows | I don't mind if it hurts
    says: |
      {} pressure | I like it {} | keep it {} | {} hands please
  visit_date:
    kind: date
    aka: dt
    about: Day of the visit
    asks: Which date? | When will you join us?
    says: |
      I come {} | for {} | on {} | my free day is {}
  expecting:
    kind: bool
    aka: is_pregnant
    about: Whether the guest is pregnant
    asks: Are you pregnant? | Are you expecting a baby?
    implies:
      true: I am pregnant | baby is due in spring | second trimester | I have a big bump
      false: not pregnant | I am a man | no baby on the way | those days are long behind me
  focus_areas:
    kind: list
    aka: body_areas
    about: Areas to work on
    asks: Which areas need focus? | Where do you feel tension?
    values: neck | shoulders | lower back | feet | calves | hips | scalp | hands
    says: |
      focus on {} | my {} need work | tension in {} | mostly {}
  recipient:
    kind: first_name
    aka: to_name
    about: Who receives the voucher
    asks: Who is the recipient? | Who is it for?
    says: |
      it's for {} | make it out to {} | {} will receive it | to {}
  sender:
    kind: first_name
    aka: from_name
    about: Who gives the voucher
    asks: Sender's name? | Who is it from?
    says: |
      from {} | sign it {} | the giver is {} | say {} sent it
  value:
    kind: money
    range: 25 400
    aka: voucher_amt
    about: Voucher value
    asks: What value? | How much shall we load?
    says: |
      worth {} | put {} on it | value {} | I spend {}
  greeting:
    kind: free
    aka: card_message
    about: Message on the voucher
    asks: What greeting shall we print? | Any words to go with it?
    values: |
      Happy birthday, now go and put your feet up | thank you for everything you did this year | You deserve one quiet day without us | Congratulations on finishing the exams, so proud of you | with all my love on our anniversary
    says: |
      write {} | message should say {} | print this, {} | on the card put {}
