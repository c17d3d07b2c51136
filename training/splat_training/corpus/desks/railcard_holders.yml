intents:
  application pending:
    aka: RequestUnderReview
    about: a first application is not decided yet
    reply: Most applications are approved within five working days.
    says: |
      My railcard application has been pending for a week. | How much longer will it take to process my first railcard? | I signed up for the first time on Monday. It still says being checked and I travel on Friday. | I applied online at the beginning of last week. I haven't been declined, I just haven't heard whether I'm approved.
  application declined:
    aka: RequestRefused
    about: an application was turned down
    says: |
      I filled everything in for the Veterans one and got an email saying I was unsuccessful. | I had an email from you first thing this morning. My photo and payment were accepted, but you still turned me down. | Why has my application been declined? | Can I appeal your refusal to give me a railcard?
  application duplicated:
    aka: OrderedTwoByAccident
    about: two railcards were bought for one person
    says: |
      Mum bought me one as a surprise on the same day I ordered my own. | My application has been duplicated and I now have two railcards. | Your website was behaving strangely on Sunday night. I thought the payment failed so I applied again, and both were issued. | I've got two identical 16-25s, can I give one back?
  check eligibility:
    aka: DoIQualify
    about: whether the person qualifies
    says: |
      I'm 34 and have gone back to university full time. Is there one for me? | Can you check if I'm eligible for a railcard? | How old do you have to be for the Senior one? | I travel to see my parents about twice a month. Before I start an application, does a hearing aid qualify me?
  payment failed:
    aka: CheckoutUnsuccessful
    about: paying for the railcard does not work
    says: |
      My payment failed at the end of the form. | I've been trying to buy one all afternoon. It's not my application that was declined, just the payment. | Why won't your checkout take my money? | I get as far as handing over the £35 and the page says transaction unsuccessful.
  promo code expired:
    aka: OfferOutOfDate
    about: a promotional code has passed its date
    says: |
      The freshers' fair offer says it ended on the 30th. Can you extend it? | I swapped supermarket points for a voucher in spring and it's now past its use by date. | My promo code expired yesterday, will you still honour it? | I was sent an offer by email a while back. My railcard is fine, it's the 20% off code that has run out.
  photo rejected:
    aka: PictureNotAccepted
    about: the photo did not meet the rules
    reply: Use a plain background, with no hat or sunglasses.
    says: |
      I took a selfie against a white wall, but your email says it doesn't meet the rules. | That's the third headshot you've turned down. | Can you tell me why my photo was rejected? | My granddaughter took the picture for me on her phone. The upload worked, and then a day later you said my picture is too dark.
  photo upload failed:
    aka: PictureWontAttach
    about: the photo cannot be sent
    says: |
      It says file error whenever I add my JPEG. | I'm on the third page of the form. Nobody has rejected my picture, I can't even get it to attach. | I choose my selfie and the wheel spins for ever, so I can't get to the next page. | The photo upload has failed on both my phone and laptop.
  wrong photo on railcard:
    aka: IncorrectPictureShown
    about: the issued railcard shows the wrong picture
    says: |
      The wrong photo is on my railcard. | We ordered our two railcards at the same time. The name is right, but it shows my husband's face instead of mine. | I opened it up and there's a bearded man looking at me. I'm a woman of seventy. | I attached a picture of my dog by mistake and you've printed it.
  wrong name on railcard:
    aka: HolderMisspelt
    about: the name is incorrect
    says: |
      The name on my railcard is wrong. | My surname is missing its second half, it should be Lloyd-Evans. | It says Micheal and I'm Michael. Will a guard make a fuss about that? | I bought this as a present for my eldest. It has my daughter's photo, but I put myself as the holder by mistake.
  bought wrong railcard type:
    aka: IncorrectProductChosen
    about: another kind of railcard was needed
    says: |
      I clicked on Family and Friends when I needed the Two Together. | Can I exchange my 26-30 for the 16-25? I misread the page. | I've just looked properly at what I was sent. My name and photo are right, but I meant to get the Senior, not the Network. | I have bought the wrong type of railcard.
  proof of age rejected:
    aka: BirthDateNotVerified
    about: the ID given was not accepted
    says: |
      My proof of age has been rejected. | I'm applying for the Senior one for the first time. The photo was fine, but you won't accept my driving licence as evidence I'm over sixty. | Why isn't my Spanish ID good enough to show I'm 22? | I typed in my passport number and it says it can't confirm when I was born.
  plastic railcard not arrived:
    aka: PostedCopyOverdue
    about: the physical railcard has not come
    says: |
      You said it was posted first class twelve days ago, and nothing has come through the door. | My plastic railcard has not arrived yet. | I was approved on the 3rd, so where is the envelope? | I chose the posted version as I don't have a smartphone. I haven't lost it, it was never delivered.
  plastic railcard lost:
    aka: ReplaceMislaidCopy
    about: the physical railcard is lost or stolen
    reply: A replacement costs £10.
    says: |
      I've lost my plastic railcard and need a replacement. | I'm travelling to Edinburgh at the end of the week. It arrived in May, but now it's missing and I've turned the house upside down. | My purse was pinched at Euston with everything in it, including the one you sent me. | I left my railcard on the train to Hull.
  plastic railcard damaged:
    aka: WornOrSnappedCopy
    about: the physical railcard is broken or faded
    says: |
      My plastic railcard is damaged, can I get another? | I've had this one for nearly two years now. I haven't lost it, but it snapped in two in my back pocket. | The print has rubbed off so badly that the guard couldn't read the date. | My railcard went through the tumble dryer and has warped.
  digital railcard missing from app:
    aka: NothingOnMyPhone
    about: the railcard has vanished from the app
    says: |
      It was on my phone last week. Since the update the screen just says nothing to show. | The inspector is coming and my app is empty! | I opened the app at the station this morning. It hasn't expired, it has simply disappeared from my mobile. | My digital railcard is missing from the app.
  download code expired:
    aka: ActivationKeyTimedOut
    about: the code for adding the railcard is too old
    reply: Generate a new one in your online account.
    says: |
      I bought it last month but never set it up. The railcard is valid, but the key to add it to my phone is out of date. | It says my activation code only lasted 72 hours. | My download code has expired, may I have a new one? | I didn't open your email for a fortnight, and now the six characters for the app have timed out.
  move railcard to new phone:
    aka: ChangeDevice
    about: put the railcard on another device
    reply: Sign in on the new device and download it.
    says: |
      Can I transfer it from my iPad to my iPhone? | I'm trading in my Samsung tomorrow. What do I do so that it comes with me? | How do I move my railcard to a new phone? | I upgraded my handset at the weekend. It isn't missing, it's on my old mobile and I want it on this one.
  railcard expired:
    aka: ValidityRanOut
    about: the railcard is past its end date
    says: |
      My railcard has expired, what should I do? | I've just noticed the date on it was last Tuesday, and I have a trip tomorrow. | The app has turned grey and says no longer valid since 1 March. | I was about to book some tickets for next week. I never got round to the renewal and it ran out in June.
  railcard blocked:
    aka: SuspendedForMisuse
    about: the railcard has been disabled
    says: |
      Why has my railcard been blocked? | The guard couldn't accept it on my train today. It hasn't expired, you have deactivated it. | There are eight months left on it, but a red banner says suspended for suspected misuse. | I've had a letter withdrawing my railcard. How do I get it reinstated?
  renewal failed:
    aka: CannotExtendAnotherYear
    about: renewing does not work
    says: |
      I press the button for another year and get sent back to the home page. | My renewal failed and I don't understand why. | It says unable to renew at this time, and has done all week. | Mine only has a couple of weeks left to run. I don't even reach the payment step, renewing just gives an error.
  renewal reversed:
    aka: ExtraYearUndone
    about: a completed renewal was undone
    says: |
      I paid for another twelve months on the 2nd. I didn't ask for a refund, so why did you undo my extra year? | Last week it showed valid until next October. Now the old date is back and you've returned my money. | You confirmed I'd renewed and then voided it two days later. | My renewal seems to have been reversed.
  discount not applied:
    aka: ChargedFullFare
    about: a fare was not reduced
    says: |
      The machine charged me the same as my friend who has no railcard. | My discount was not applied to the ticket I bought. | I bought a return to Manchester this morning. My railcard isn't expired or blocked, so why didn't I get a third off? | I selected my 26-30 when booking to York, but still paid the full £90.
  discount time restrictions:
    aka: WhenCanIUseIt
    about: the hours when the discount is valid
    reply: A minimum fare applies before 10am on weekdays.
    says: |
      I'm going to be commuting three days a week. Is the third off applied during the evening rush hour? | I start a job soon and will catch the 7.40 each day. Can I use it that early? | Does it work all day at weekends? | Are there any time restrictions on the discount?
  fined for not showing railcard:
    aka: PenaltyLeftItAtHome
    about: the holder was penalised for travelling without it
    says: |
      There was a ticket inspection on my way to Leeds. It wasn't lost, only on my kitchen table. Can I get the penalty back? | My phone died just before the inspector came, and he made me pay £100. | I forgot to carry it and the guard charged me a whole new fare. | I was fined for not showing my railcard.
  request refund:
    aka: WantMoneyBack
    about: ask for the price back
    says: |
      I bought it last week and haven't used it once. Nothing is wrong with it, I just changed my mind within the fourteen days. | I've been posted abroad and will never use it. Can I have my £35 back? | Will you reimburse the two years I have left? | I'd like to request a refund on my railcard.
  refund pending:
    aka: MoneyBackAwaited
    about: an agreed refund has not arrived
    says: |
      You cancelled my order and promised the £35 back, but I've seen nothing. | Is there any news on the money you owe me? | I contacted you about this at the start of the month. My request was approved on the 9th, so when will I be repaid? | My refund is still pending after three weeks.
  change second cardholder:
    aka: SwapNamedCompanion
    about: replace the other named adult
    reply: Named holders cannot be changed after issue.
    says: |
      My boyfriend and I have split up. I'd like to travel with my sister instead. | My husband can't manage train journeys any more. The name isn't wrong, I just want a different companion on it. | How do I swap the other adult for my mum? | Can I change the second cardholder on my Two Together?
unsupported: |
  When is the next train to Cardiff? | My train was an hour late, can I claim? | Can I take my bike on board? | Are there strikes next week? | I need help with a ramp at Crewe. | I left my umbrella in coach C.
