intents:
  SetUpRedirection:
    aka: start_mail_forwarding
    about: have post sent on to a new address
    reply: Apply online at least five working days ahead.
    says: |
      Where do I apply for forwarding? | I'd like to set up a redirection from the first of next month. | I've just signed a lease on the other side of town. I don't want my mail held, I want it sent on to my new flat. | We're moving to Leeds in three weeks. How do I get our letters to follow us?
  RedirectionPrice:
    aka: forwarding_cost
    about: what forwarding costs
    reply: Prices start at £41.50 for three months.
    says: |
      There are four of us moving house. What would we pay to have our letters sent on? | We're thinking of spending a year in France. Before I set anything up, is forwarding dearer to an address overseas? | Do pensioners get a cheaper rate on forwarding? | How much does a six month redirection cost?
  RedirectionApplicationPending:
    aka: forwarding_awaiting_approval
    about: the forwarding request has not been decided
    says: |
      My redirection application has been pending for nine days. | I filled in the form to have our post sent on. It still says under review and we move on Friday. | I sent the form in well ahead of our move. It hasn't been declined as far as I know, but nobody has approved my forwarding yet. | When will you confirm the forwarding request I sent last week?
  RedirectionApplicationDeclined:
    aka: forwarding_request_refused
    about: the forwarding request was turned down
    says: |
      Why was my application for a redirection declined? | You turned down forwarding for my shop. Can I appeal? | I asked for my letters to be sent on from my student halls and you've said no. | I applied on behalf of my elderly father last month. After a week of pending I got an email refusing my forwarding request, with no reason.
  RedirectedMailStillGoingToOldAddress:
    aka: forwarding_not_applied
    about: post keeps arriving at the previous home despite forwarding
    says: |
      We moved out at the beginning of last month. The forwarding hasn't expired, yet the postman keeps delivering to the flat I left. | Why is my ex landlord still getting my post? | The people who bought our house rang to say they have a pile of our letters. I paid you to prevent that. | My mail is still going to my old address even though the redirection is active.
  RedirectedMailGoingToWrongAddress:
    aka: forwarded_to_incorrect_place
    about: post is forwarded, but to an incorrect destination
    says: |
      I've been trying to work out where my letters are. Nothing goes to the old house now, but it's being sent on to a Newport in a different county. | You are redirecting my mail to the wrong address. | My forwarded letters have somebody else's postcode on the label. | The yellow stickers say 16 Mill Lane but we moved to 61, so a stranger gets everything.
  RedirectionExpired:
    aka: forwarding_lapsed
    about: the forwarding period has already ended
    reply: You can restart it within six months of the end.
    says: |
      Things have been hectic since the baby arrived. I meant to extend the forwarding but missed the date and now it has ended. | My redirection expired last week, can it be brought back? | I paid for three months in January and only just realised the time ran out in April. | My account shows forwarding as lapsed. What now?
  ExtendRedirection:
    aka: prolong_forwarding
    about: add time to forwarding that is still running
    says: |
      Can I extend my redirection for another six months? | Our building work is taking much longer than planned. I want to add a year to the forwarding before it expires on the 30th. | Lots of firms still write to the old place. I'd like you to keep sending things on until Christmas. | Please keep my forwarding going a bit longer.
  CancelRedirection:
    aka: stop_forwarding
    about: end forwarding early
    says: |
      Things didn't work out with the new job in London. I've moved back to my old address and no longer want things forwarded. | I need to cancel the redirection I ordered on Monday. | Our house sale fell through, so we're staying put. Please don't send our letters anywhere else. | Stop forwarding my post from today please.
  RedirectionChargedTwice:
    aka: duplicate_forwarding_payment
    about: forwarding was paid for two times
    says: |
      Could you refund the duplicate payment for my forwarding? | I have been charged twice for one redirection. | I only filled in the moving home form once, but there are two payments of £41.50. | I was going through my receipts at the weekend. When I extended the forwarding you took the price two times over.
  RedirectionNotAuthorisedByMe:
    aka: fraudulent_forwarding
    about: someone else arranged forwarding of the customer's post
    reply: We will suspend it and alert our security team.
    says: |
      Someone is diverting my mail without my permission! | There is a redirection on my address that I never authorised. | I've had no letters at all for three weeks. I think my ex has set up forwarding in my name to get hold of my post. | A letter came confirming my move to Luton. I'm not moving and I have never been there.
  AddPersonToRedirection:
    aka: extra_name_on_forwarding
    about: include another household member
    says: |
      We moved last month and I only put myself down. Can the forwarding be extended to cover my wife as well? | Please include Priya Nair on my forwarding order too. | How do I add another person to our redirection? | My letters reach the new house fine, but I forgot to list my daughter on the form.
  HoldMailWhileAway:
    aka: holiday_keepsafe
    about: keep post at the depot during an absence
    reply: We can keep your post for up to 100 days.
    says: |
      I'm going into hospital for three weeks and don't want letters piling up on the mat. | Please pause deliveries from the 4th to the 22nd. | I'm off to stay with my daughter for a month. No need for a redirection, just keep everything at the depot until I get home. | Can you hold my mail while I'm away in August?
  MailDeliveredDuringHold:
    aka: keepsafe_ignored
    about: post arrived although it should have been kept
    says: |
      I arranged everything with you before flying to Spain. I'm still away, so why did my doorbell camera show the postman leaving letters? | I paid you to keep everything until the 20th. My neighbour says envelopes are sticking out of the door. | The carrier is ignoring my vacation stop. | Mail is being delivered even though I have a hold in place.
  HeldMailMissing:
    aka: kept_post_never_returned
    about: post kept during an absence has not been handed over
    says: |
      I've just come home from six weeks at sea. My hold expired last week but nobody at the depot can find my bundle. | Where's all the post you saved up during my holiday? | We got back from Canada on Monday and the month's worth of letters you kept has never turned up. | The mail you held for me has gone missing.
  RentPoBox:
    aka: open_private_box
    about: get a new PO box
    says: |
      I sell things from home and don't want customers knowing where I live. Can you give me a separate address? | Are there any boxes free at the main post office? | I would like to rent a PO box in Bristol. | I'm starting a small mail order business next month. I'm not renewing, I've never had a box before. How do I get one?
  PoBoxRenewalFailed:
    aka: box_repayment_error
    about: paying for another term did not go through
    says: |
      Why was my box renewal unsuccessful when my details haven't changed? | The renewal of my PO box failed this morning. | I keep trying to pay for another year on number 418 and the page gives an error. | I've rented from your Oxford branch for six years. My box expires on Friday and the automatic payment for next term didn't go through.
  PoBoxExpired:
    aka: box_term_ended
    about: the box rental has run out
    says: |
      I was out of the country for most of the spring. I never tried to renew and the box rental has now run out. | What happens to letters now that my box has lapsed? | My PO box expired while I was overseas. Can I have it back? | I forgot all about the yearly reminder, and the clerk says number 52 stopped being mine in May.
  PoBoxKeyLost:
    aka: replacement_box_key
    about: the key cannot be found
    reply: Bring photo ID to the counter for a new key.
    says: |
      I've lost the key to my PO box and need another. | How much is a replacement key? Mine's gone missing. | I went to fetch my post this morning and couldn't. The lock is fine, I just can't find either of my keys. | My handbag was stolen, and the little brass thing that opens number 230 was in it.
  PoBoxLockJammed:
    aka: box_will_not_open
    about: the box lock is stuck
    says: |
      The lock on my PO box is jammed solid. | Could someone fix box 77? It sticks and today I couldn't open it. | I can see my letters through the little window but the door won't budge. | I'm standing in the lobby of your Croydon branch. My key goes in but it won't turn at all.
  ClosePoBox:
    aka: give_up_box
    about: end the box rental
    says: |
      All of my customers use email these days. I don't wish to rent the box any longer. Where do I hand the key in? | I want to close my PO box at the end of the quarter. | I've wound up the business, so I won't be needing number 905 any more. | How much notice do you need for me to give up my box?
  DeliveryToAddressBlocked:
    aka: street_service_suspended
    about: the post office has suspended delivery to the property
    says: |
      How do I get the delivery ban on our building lifted? | We haven't had a single letter for a fortnight. I never asked for a hold, but you've suspended our house over unsafe steps. | We got a notice saying the postman won't call any more because of our dog. He's been rehomed. | Why have you blocked deliveries to my address?
  ReceivingSomeoneElsesMail:
    aka: not_my_letters
    about: letters for other people keep arriving
    says: |
      Number 12's post came through my door again today. | I keep receiving someone else's mail, what should I do with it? | We moved in a year ago and still get envelopes for a Mr Kowalski every week. | I bought this flat from an older lady in June. The last tenant never set up a redirection and I'm drowning in her letters.
  MailArrivedDamaged:
    aka: torn_or_wet_letters
    about: post came torn, wet or opened
    says: |
      My degree certificate has been delivered folded and shredded down one side. | My birthday card came in one of your plastic bags, ripped open and soaking wet. | A letter arrived damaged today and I want to complain. | I picked up my post after my holiday yesterday. The held mail was all there, but half of it was crushed and torn.
  MailWronglyReturnedToSender:
    aka: letters_bounced_back
    about: correctly addressed post is being sent back
    says: |
      My mail is being returned to sender although I still live here. | People who write to me get it back stamped addressee unknown. | I've lived in the same house for thirty years. The address wasn't wrong, so why did my aunt get her card back? | The hospital says their letters keep coming back to them marked gone away.
  IdentityCheckPending:
    aka: id_under_review
    about: submitted ID has not been checked yet
    says: |
      I uploaded my passport and a gas bill on Tuesday and have heard nothing since. | I sent in my documents at the start of last week. Nothing says it failed, but my ID is still being reviewed. | Has anyone looked at my proof of address yet? | How long will my identity check stay pending?
  IdentityCheckFailed:
    aka: id_not_accepted
    about: the customer could not be verified
    reply: Take two forms of ID to any branch.
    says: |
      I sent a clear photo of my licence, but the site says it can't confirm who I am. | I followed all the instructions for proving who I am. My passport hasn't expired, so why was it not accepted as ID? | I failed the online identity check. What do I do now? | It keeps telling me my details couldn't be verified.
  UnderpaidPostageFee:
    aka: surcharge_card
    about: a fee is due because the sender paid too little
    says: |
      How do I pay the fee for an item with underpaid postage? | I came home to a card from you on the mat. You're holding a letter until I pay a surcharge. Why is that my problem and not the sender's? | What's this £5 to pay for an unstamped envelope? | A grey card says I owe £1.50 because my gran didn't put enough stamps on.
unsupported: |
  When do the Christmas stamps go on sale? | I'd like to apply to be a postman. | What time is the last collection from the pillar box on High Street? | Can I send perfume to Australia? | One of your vans hit my gate. | What's the postcode for Truro Cathedral?
