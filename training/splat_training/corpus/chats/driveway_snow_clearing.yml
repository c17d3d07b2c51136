intents:
  seasonContract: {aka: sign_up_winter, about: sign up for snow clearing all winter, form: serviceAddress drivewaySize areas clearBy saltWanted billingAddress}
  plowDamage: {aka: report_damage, about: report damage done by the plow, form: serviceAddress damageDetails callbackNumber}
  askTrigger: {aka: faq_snow_depth, about: how much snow must fall before crews go out}
  askInstalments: {aka: faq_payment, about: ways to pay}
  askMarkers: {aka: faq_stakes, about: the marker stakes along the driveway}
slots:
  serviceAddress: {kind: address, about: property to be cleared, asks: "Which address are we clearing?"}
  billingAddress: {kind: address, aka: invoiceTo, about: where the bill is mailed, asks: "Where do we mail the bill?"}
  drivewaySize: {kind: choice, about: driveway width, asks: "Single, double or triple driveway?", values: single | double | triple}
  areas: {kind: list, aka: handShovel, about: other spots to shovel, asks: "Anything to shovel besides the driveway?"}
  clearBy: {kind: time, about: time it must be clear by, asks: "What time do you need it clear by?"}
  saltWanted: {kind: bool, about: whether to spread salt, asks: "Should we salt?"}
  damageDetails: {kind: free, about: what was damaged, asks: "What got damaged?"}
  callbackNumber: {kind: phone, about: number to call back, asks: "Best number to reach you?"}
chats:
- |
  seasonContract> my back can't do another Ottawa winter. [48 Kilborn Ave](serviceAddress), [two cars side by side](drivewaySize=double)
  ? areas
  > [front steps](areas) please
  ? clearBy: Our standard is 7 am. Good enough?
  affirm,answer> [that'll do nicely](clearBy=7 am)
  ? saltWanted
  deny,answer> [it burns the dog's paws](saltWanted=false)
  ? billingAddress
  > [right to the house](billingAddress=48 Kilborn Ave)
- |
  seasonContract> I live at [200 Rue Laval](billingAddress), bill me there, but the plowing is for maman at [17 Rue des Pins](serviceAddress)
  ? drivewaySize
  > [just wide enough for her Corolla](drivewaySize=single)
  ? clearBy
  > she goes nowhere, [the hour is not important](clearBy=any)
  ? areas
  > the [ramp](areas) and the [balcony](areas)
  ? saltWanted
  affirm,answer> [lots, she fell last year](saltWanted=true). and forget the [balcony](areas-) she never goes on it
- |
  plowDamage> your guy [took out my mailbox post](damageDetails) this morning eh
  ? serviceAddress
  > [RR2 5519 Concession 6](serviceAddress)
  ? callbackNumber: Is 705-555-0142 still good?
  deny> we got rid of the landline
  ? callbackNumber
  > [705-555-0988](callbackNumber)
  askMarkers> weren't you supposed to put those orange sticks in by November
- |
  askTrigger> do you come out for 3 cm
  ! We start at 5 cm.
  seasonContract> fair enough, sign me up. I'm a nurse, gotta be out by [5:30](clearBy)
  ? serviceAddress
  > [92 Tamarack Cres](serviceAddress)
  ? saltWanted
  > [salt or no salt, all the same to me](saltWanted=any)
  ? drivewaySize
  > sorry my rotation's changing, [scrap that time](clearBy=none) till I see the schedule
- |
  seasonContract> looking for winter service for our daycare incl [sidewalk](areas) and [fire exit](areas)
  ? drivewaySize: From the aerial photo it looks like a double. Right?
  deny,answer> we widened it, [one size bigger](drivewaySize=triple) now
  ? clearBy: We can promise 6:00, 8:00 or 10:00.
  > [earliest you've got](clearBy=6:00)
  ? billingAddress
  > don't send it to the centre, use [PO Box 311](billingAddress)
  askInstalments> can we split it over four cheques
- |
  plowDamage> [blade gouged the interlock](damageDetails) at [7 Loon Bay](serviceAddress), call me at [204-555-0170](callbackNumber)
  ! Sorry about that. The foreman will phone you.
  > actually [take that number off](callbackNumber=none), it's my work cell
  ? callbackNumber
  none> hold on I never remember my own
  ? callbackNumber
  > [204-555-0633](callbackNumber)
  none> do you haul away old Christmas trees
- |
  seasonContract> we're in Arizona till April and want [365 Bowness Rd](serviceAddress) to look lived in
  ? areas: I'd suggest adding the mail path.
  affirm,answer> [smart, do that](areas=mail path), and the [back deck](areas)
  ? clearBy
  > [nobody's home so no deadline](clearBy=any)
  ? billingAddress: Bill to Bowness Rd?
  deny,answer> it'd just sit there. [14 Cactus Wren Dr](billingAddress)
  ! With hand shovelling it comes to $940.
  > yikes. driveway only then, [drop the shovelling](areas=none)
- |
  greet> hey there
  seasonContract> my snowblower died so I guess I'm a customer now
  ? billingAddress
  > [81 Gower St](billingAddress)
  ? serviceAddress
  > [one and the same](serviceAddress=81 Gower St)
  ? drivewaySize
  > neighbour's is a triple, mine's only a [single](drivewaySize=single)
  ? saltWanted
  affirm,answer> [yes b'y, it's a steep hill](saltWanted=true)
