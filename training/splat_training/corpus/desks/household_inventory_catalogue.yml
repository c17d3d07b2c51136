intents:
  appliance.register:
    aka: AddHomeMachine
    about: add an appliance to the home inventory
    says: |
      Add my new Bosch dishwasher to the list. | We got a mixer grinder as a wedding gift and I want it on record. | put in the air fryer, I'll do the warranty part later | new item, LG chest freezer, 200 litres
  furniture.register:
    aka: AddFurnishing
    about: add a piece of furniture to the inventory
    says: |
      Please add an oak dining table and six chairs. | The bunk beds arrived today, so they should go in with everything else we own. | record grandma's wardrobe, no idea of its value | Can you enter one leather recliner for me?
  garment.register:
    aka: AddClothingItem
    about: add clothing to the inventory
    says: |
      Add my navy wool overcoat. | I picked up two Kanjivaram sarees in Chennai and they are not in here yet. | enter the agbada that I keep in the bedroom storage | log a pair of Levi's 501s
  artwork.register:
    aka: AddPaintingOrSculpture
    about: add a painting, print or sculpture
    says: |
      Add the Hockney print in the hallway. | We brought home a Shona stone carving from Harare and I'd like it on file. | record the watercolor hanging above the living room furniture | new entry, bronze horse statue
  vehicle.register:
    aka: AddCarOrBike
    about: add a car, motorbike or trailer
    says: |
      Add our 2019 Corolla. | My husband bought a Royal Enfield last week, it should be counted among our things. | put the camper van in too, it's located at my dad's | please enter one Ford pickup, white
  possession.locate:
    aka: WhereIsMyThing
    about: find where something is kept
    reply: Here's where you last stored it.
    says: |
      Where did I put the Christmas lights? | We fly tomorrow and I've turned the house upside down looking for the travel adapter. | which container has the ski gloves in it | my drill, which shelf
  possession.relocate:
    aka: ChangeStoragePlace
    about: record that something is now kept elsewhere
    says: |
      Move the tent from the attic to the garage. | I carried the sewing machine upstairs, so it lives in the spare room now. | the waffle iron is now located under the sink, update that | suitcases are in the shed from today
  possession.lend:
    aka: MarkLoanedOut
    about: record that someone has borrowed something
    says: |
      Note that Dave has borrowed my ladder. | My neighbour took the pressure cooker for her party and I don't want to forget. | giving Chidi the projector for a week, he'll return it Friday | kayak is with Tom for now
  possession.mark_returned:
    aka: LoanCameBack
    about: record that a borrowed thing is back
    says: |
      Dave brought the ladder back. | After six months my sister has finally dropped off our travel cot again. | the speaker I lent to Anil is home now, tick it off | got my jigsaw back
  possession.appraise:
    aka: EstimateWorth
    about: estimate what something is worth today
    reply: Here's an estimate based on recent sales.
    says: |
      How much is my Eames chair worth now? | I've had this Nikon five years and I wonder what it would fetch. | not selling yet, just want a figure for the gold bangles | what would a used PS5 go for
  possession.sell:
    aka: ListForSale
    about: put something up for sale
    says: |
      Put the treadmill up for 150 dollars. | The baby has outgrown the stroller and I'd like to find a buyer. | I won't donate the sofa, advertise it at 40,000 naira | post my old iPad on the marketplace
  possession.donate:
    aka: GiveToCharity
    about: give something away to a good cause
    says: |
      I'd like the kids' coats to go to Goodwill. | We have spare blankets and the shelter could use them more than us. | no point selling the crib, offer it free to a family in need | give the Lego to Oxfam
  possession.dispose:
    aka: ScrapOrRecycle
    about: throw out or recycle something
    says: |
      How do I get rid of a dead microwave? | The mattress is torn and mouldy and only fit for the dump. | this printer is too broken to donate, I want it recycled | old car battery, where to throw
  possession.count:
    aka: HowManyOwned
    about: how many of something the household has
    says: |
      How many wine glasses do we own? | Twelve guests are staying over. Do we have enough towels? | total number of HDMI cables across all containers | how many pairs of shoes have I got
  possession.get_acquisition_date:
    aka: WhenBought
    about: when something was bought or received
    says: |
      When did we buy the fridge? | My wife says the couch is ten years old and I say six. Who's right? | never mind the receipt, just tell me which year I got the Dyson | since when I am having this laptop
  document.attach:
    aka: UploadPaperwork
    about: save a receipt, manual or certificate against an item
    says: |
      Save this receipt with the television. | I've scanned the certificate for the diamond ring and want it kept alongside. | here's the warranty card PDF for the inverter, file it | upload invoice to lawn mower
  document.retrieve:
    aka: OpenPaperwork
    about: bring up a stored receipt, manual or certificate
    says: |
      Pull up the manual for the oven. | The shop won't look at my blender without proof of purchase. Do I have it saved? | open the bill I attached to the geyser | need the truck's title scan
  warranty.check:
    aka: StillUnderGuarantee
    about: whether an item is still guaranteed
    reply: Here's the end date of that guarantee.
    says: |
      Is the washer still under guarantee? | The Samsung TV has gone black. Would the maker still have to fix it free? | when does cover run out on the kettle I registered in May | AppleCare expired or not
  maintenance.schedule:
    aka: PlanUpkeep
    about: plan future servicing of an item
    says: |
      Remind me to descale the Nespresso every two months. | The generator will need an oil change in March and I know I'll forget. | set up a yearly boiler service so the warranty stays good | AC filter cleaning, every 90 days
  maintenance.log_completed:
    aka: UpkeepDone
    about: record servicing that has been done
    says: |
      I changed the smoke alarm batteries today. | The technician came this morning and replaced the purifier's cartridge, note it down. | the scheduled gutter clearing is done | tires rotated on the Honda, 42k miles
  container.create:
    aka: NewBoxOrBin
    about: set up a new box, bin or trunk
    says: |
      Make a new box called Winter Stuff. | I bought three plastic totes for the basement and each needs its own entry. | set up a crate for camping gear, I'll print its label later | new trunk, name it Amma's things
  container.list_contents:
    aka: WhatIsInside
    about: show what a box or drawer holds
    says: |
      What's in box 14? | There's a taped carton marked Misc and I'd rather not cut it open to find out. | which garments did I pack in the blue trunk | show everything in the top drawer
  container.print_label:
    aka: MakeBoxSticker
    about: print a sticker or code for a box
    reply: Sent to your printer.
    says: |
      Print a QR sticker for the toy bin. | All these cartons look the same, I need something to stick on number 7. | can I get a tag for the hamper showing its contents | barcode for crate B pls
  room.create:
    aka: AddSpaceInHome
    about: add a room or area to the home
    says: |
      Add a nursery to the house. | We've just converted the loft and it doesn't appear as a place in the app. | I need a pantry in the floor plan before I relocate things there | make one for the pooja room
  room.rename:
    aka: RetitleSpace
    about: change what a room is called
    says: |
      Call the study Maya's Bedroom from now on. | The den is really my office these days and the app should say so. | don't create another, just change Lounge to Parlour | fix the spelling of Kitchn
  person.grant_access:
    aka: InviteHouseholdMember
    about: let someone see the inventory
    reply: Invitation sent.
    says: |
      Let my wife see all this too. | Our new housekeeper keeps phoning to ask where things are. Can she have a login? | invite Kofi so he can locate stuff himself | share with mom, view only
  person.revoke_access:
    aka: RemoveHouseholdMember
    about: stop someone seeing the inventory
    reply: They can no longer see your inventory.
    says: |
      Remove Jenna from our household. | My roommate moved out and he can still see everything I own. | I granted the movers a login last month, end it now | lock my ex out
  dataset.export:
    aka: DownloadWholeInventory
    about: download the inventory as a file
    reply: Your file is ready to download.
    says: |
      Send me the whole lot as a spreadsheet. | The shipping company wants a full list of our belongings in a file by Monday. | can I download a PDF covering every room | csv of everything
unsupported: |
  Order more dishwasher tablets | What colour should I paint the hallway? | How much is the premium plan per year? | turn off the kitchen lights | Find me a removal van for Saturday | the app crashes when I open the camera
