intents:
  ask_cleaning_price:
    aka: LaunderingCost
    about: what cleaning costs
    says: |
      How much to dry clean a suit? | what would two coats and a silk blouse come to, just freshened up | no alterations, only the cost of cleaning a dress | king duvet £?
  ask_alteration_price:
    aka: TailoringCost
    about: what sewing work costs
    says: |
      What are your prices for alterations? | would a tenner cover taking an inch off some jeans | how much for a new zip, without cleaning | jacket sleeves shortened cost
  ask_cleaning_turnaround:
    aka: LaunderingLeadTime
    about: how long cleaning normally takes
    reply: Usually three working days.
    says: |
      How long does dry cleaning take? | if I bring shirts in on a Monday when would I normally have them back | not express, what's the standard wait for cleaning | curtains washed, how many days
  ask_alteration_turnaround:
    aka: TailoringLeadTime
    about: how long sewing work takes
    says: |
      How long do alterations take? | roughly how many days does your seamstress need for a waist | price is ok, what's the wait on hemming | relining, weeks or days?
  request_express_service:
    aka: RushJob
    about: needs it done urgently
    says: |
      I need the express service | funeral's tomorrow at ten and my only suit is filthy | normal turnaround is too slow, I'll pay extra for today | same day pls!!
  check_order_ready:
    aka: IsItDone
    about: asks whether their items are done
    says: |
      Is my order ready? | left a grey coat on Tuesday, worth me walking down? | ticket 4482, finished yet | are my trousers done
  book_home_pickup:
    aka: ScheduleCollection
    about: wants items fetched
    says: |
      Book a pickup from my home | I've three bags here and no way of getting them to you | can the delivery van take away some shirts on Thursday | collect from 6 Ash Grove tmrw
  cancel_home_pickup:
    aka: CallOffCollection
    about: no longer wants items fetched
    says: |
      Cancel my pickup | ended up dropping the bag in myself so the driver needn't come | I booked a collection but have nothing to send | no van needed fri
  change_delivery_time:
    aka: MoveDropOffSlot
    about: wants clean items returned at another time
    says: |
      Can I change my delivery time? | I'll be out when you're due to bring my things back, after 7 is better | pickup went fine, but return them Saturday instead | bring back am not pm
  delivery_not_arrived:
    aka: VanNeverCame
    about: clean items were not brought back
    says: |
      My delivery hasn't arrived | was promised my shirts at the door by six and it's gone nine | text said ready and out with the driver, but nobody came | waited in all day, no van
  book_fitting:
    aka: PinningAppointment
    about: wants to be measured or pinned
    says: |
      I'd like to book a fitting | the dress is too big and I need someone to pin it while I've got it on | when can I come and be measured for the alteration | try-on with the seamstress sat?
  move_fitting:
    aka: ReschedulePinning
    about: wants a fitting at another time
    says: |
      Can I move my fitting? | shoes haven't come so no use pinning the hem Tuesday, next week instead? | booked with the seamstress at 2, change it to 5 | fitting fri not thurs
  ask_stain_removal:
    aka: CanYouGetThisOut
    about: whether a mark can be removed
    says: |
      Can you remove a red wine stain? | biro leaked in my pocket, is there any hope | before I pay for cleaning, will old grease come out of silk | turmeric on white linen, doable?
  report_stain_still_there:
    aka: MarkNotRemoved
    about: a mark survived cleaning
    says: |
      The stain is still there | took the plastic off and the coffee mark looks exactly as it did | no damage but you haven't got the ink out | paid £14, collar still grubby
  report_garment_shrunk:
    aka: CameBackSmaller
    about: an item shrank
    says: |
      You've shrunk my jumper | it fitted last week and now it would suit a child | I asked for no alteration yet the sleeves are two inches shorter after washing | cashmere came back tiny
  report_garment_torn:
    aka: RippedInCleaning
    about: an item came back ripped
    says: |
      My dress came back torn | there's a hole in the lining that wasn't there when I handed it over | stain's gone but so is half the lace, it's ripped | split seam after your machine
  report_garment_missing:
    aka: ItemLostByShop
    about: an item was not returned
    says: |
      One of my garments is missing | gave you five shirts, got four | delivery arrived with the jacket but no trousers | wheres the belt off my mac
  report_wrong_garment:
    aka: SomeoneElsesClothes
    about: was given another person's item
    says: |
      You gave me the wrong garment | opened the bag and I've never seen this blazer in my life | ticket matches but the skirt isn't mine | got a Mr Patel's shirts
  report_bad_alteration:
    aka: TailoringComplaint
    about: sewing work was done badly
    says: |
      The alteration has been done badly | one leg's now longer than the other | it's not shrunk, you took the waist in far more than we pinned | wonky hem, wrong thread colour
  lost_ticket:
    aka: NoCollectionSlip
    about: has mislaid the collection ticket
    reply: Bring ID and we will find it.
    says: |
      I've lost my ticket | the little pink slip went through the wash, can I still have my coat | order's ready but my receipt is missing | no stub, is ID ok
  ask_uncollected_items:
    aka: HowLongYouKeepThings
    about: how long items are held
    reply: We hold items for ninety days.
    says: |
      How long do you keep uncollected items? | I'm abroad until March, you won't give my suit to charity will you | it's ready but I can't come for six weeks, is that ok | do u bin stuff after a while
  ask_leather_cleaning:
    aka: SuedeAndHide
    about: whether leather and suede are handled
    says: |
      Do you clean leather? | I've an old sheepskin flying jacket, is that something you take | no particular stain, just can you do suede | uggs?
  ask_wedding_dress_preservation:
    aka: BridalGownBoxing
    about: cleaning and boxing a bridal gown
    says: |
      Do you preserve wedding dresses? | got married in June and want the gown kept perfect for my daughter one day | not altering it, I'd like my bridal dress boxed | acid free box for gown + veil?
  open_business_account:
    aka: TradeCustomerSignup
    about: a firm wants an account
    says: |
      We'd like to open a business account | I run a B&B and would send sheets weekly, invoiced monthly | can my company sign up for regular pickups | trade terms for 30 uniforms
  close_business_account:
    aka: EndTradeContract
    about: a firm ends its account
    says: |
      Please close our business account | the hotel's put in its own laundry so this month is our last | cancel the company contract altogether | ending our trade arrangement
  charged_twice:
    aka: DoubleBilling
    about: paid two times for one order
    says: |
      I was charged twice | paid when I dropped off and the girl took it again when I collected | price was right but it's gone through two times | 2 x £18 for one coat
  ask_opening_hours:
    aka: ShopTimes
    about: when the shop is open
    reply: Eight until six, closed Sundays.
    says: |
      What are your opening hours? | will the shutters be up before my 7.50 train | how late can I come for my order | sunday?
  ask_shop_address:
    aka: WhereAreYou
    about: where the shop is
    says: |
      What's the shop's address? | went to the old place and it's a vape store now | where do I come for my fitting | which end of high st
unsupported: |
  do you cut keys | can you resole boots | what does the triangle on a care label mean | do you hire out suits | can I recycle hangers with you | do you shampoo carpets
