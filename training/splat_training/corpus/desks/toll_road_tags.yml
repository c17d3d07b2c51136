intents:
  tag_order:
    aka: Get A Transponder
    about: get a tag
    says: |
      order a toll tag | I'd like the windscreen gadget so I needn't stop at booths | send a second transponder for my new vehicle | need a tag, don't have one
  tag_not_arrived:
    aka: Transponder Still In Mail
    about: an ordered tag has not come
    says: |
      my tag hasn't arrived | signed up a month ago and nothing in the mailbox | ordered on the 2nd, where is it | still no transponder
  tag_activate:
    aka: Switch On Transponder
    about: start using a new tag
    says: |
      activate my tag | got it out of the packet, how do I make it live | it arrived today, need to register it before use | enable 0441872
  tag_mounting:
    aka: Where To Stick Transponder
    about: how to fit the tag
    reply: Stick it behind the rear-view mirror.
    says: |
      how do I mount the tag | does it go behind the mirror or on the dash | activated it, now where on the vehicle does it sit | fitting on a motorbike
  tag_not_beeping:
    aka: Transponder Not Detected
    about: the tag is not read
    says: |
      my tag isn't beeping | drove under the gantry and silence, three days running | mounted properly but lanes don't pick it up | transponder dead?
  tag_lost_or_stolen:
    aka: Transponder Missing
    about: the tag is gone
    says: |
      my tag was stolen | glass got replaced and the little box vanished with it | deactivate it, I can't find it anywhere | lost transponder
  tag_return:
    aka: Send Transponder Back
    about: give a tag back
    says: |
      how do I return a tag | got a spare unit I don't use, where do I post it | keeping the account but handing one transponder in | mail back address for old device
  vehicle_add:
    aka: Register Another Car
    about: add a vehicle
    says: |
      add a vehicle | just bought a Ranger and want it covered too | put my son's plate on the account | include 7ABC123
  vehicle_remove:
    aka: Take Car Off
    about: remove a vehicle
    says: |
      remove a vehicle | sold the Civic yesterday | don't close the account, just take the van off | delete plate XY12
  vehicle_wrong_class:
    aka: Billed As Truck
    about: charged in the wrong category
    says: |
      my vehicle is in the wrong class | I drive a hatchback and you're billing me like a semi | toll amount is for three axles, I have two | ute charged as heavy commercial
  vehicle_rental:
    aka: Using A Hire Car
    about: tolls in a rented car
    says: |
      how do tolls work in a rental | I've a Hertz car for the week, what do I do on the turnpike | can my tag go in a hired vehicle | Avis car, who pays the bridge
  toll_price:
    aka: Trip Cost Calculator
    about: what a toll costs
    says: |
      what's the toll price | how much from exit 4 to exit 11 | what would I pay for the tunnel at rush hour | bridge cost
  toll_pay_without_account:
    aka: One Off Visitor Payment
    about: pay for a single trip
    says: |
      pay a toll without an account | just visiting, went over the bridge yesterday and saw no booth | no tag, need to settle one trip | one off payment for my plate
  toll_payment_deadline:
    aka: Days To Pay
    about: how long there is to pay
    reply: Pay within three days of your trip.
    says: |
      what's the deadline to pay a toll | crossed on Monday, how long have I got | how many days before it becomes a penalty | due by midnight?
  toll_charged_twice:
    aka: Duplicate Trip
    about: one trip billed two times
    says: |
      toll charged twice | same gantry, same minute, two entries | billed by tag and by plate for one trip | paid cash at the booth and you debited me too
  toll_not_my_trip:
    aka: Unrecognised Journey
    about: billed for someone else's travel
    says: |
      this trip isn't mine | I've never driven in Dallas in my life | the vehicle in your photo is a different make | car was in my garage that day, cloned plate?
  penalty_pay:
    aka: Settle Violation
    about: pay a penalty
    says: |
      pay my penalty | got the violation letter, my fault, take the money | no appeal, I'll clear the fine in full | settle notice T88120
  penalty_appeal:
    aka: Contest Violation
    about: challenge a penalty
    says: |
      appeal a penalty | $50 on top is unfair when your site was down | I paid before the deadline so drop the fine | contest violation
  penalty_instalments:
    aka: Violation Payment Plan
    about: pay a penalty over time
    says: |
      can I pay penalties in instalments | I owe 900 in violations and can't find that at once | not appealing, just need to spread the fine | 50 a month ok?
  penalty_nominate_driver:
    aka: Someone Else Was Driving
    about: pass a penalty to the real driver
    says: |
      nominate another driver for the penalty | my lodger had borrowed the car, send the notice to him | my vehicle but an employee was at the wheel | put the fine in Dave's name
  account_balance:
    aka: Credit Remaining
    about: money on the account
    says: |
      account balance | is there enough on there for a run to the coast | how much is left since my top up | credit?
  account_top_up:
    aka: Add Funds
    about: add money
    says: |
      top up my account | sign flashed low funds, put 40 on | add 25 to the balance | replenish
  account_suspended:
    aka: Why Am I Blocked
    about: the account is frozen
    says: |
      my account is suspended | email says I'm barred from the lanes, why | topped up but it's still frozen | lift the block please
  account_close:
    aka: End Membership
    about: close the account
    says: |
      close my account | given up driving so I'm finished with you | remove everything and shut it down | terminate membership
  account_statement:
    aka: Trip History Download
    about: a list of trips
    says: |
      send my account statement | need every crossing from last quarter for my taxes | list of tolls charged per vehicle | March pdf
  discount_commuter:
    aka: Frequent User Plan
    about: savings for regular users
    says: |
      is there a commuter discount | I cross twice every weekday and it's killing me | lower price for frequent trips? | regular user plan
  discount_carpool:
    aka: High Occupancy Rate
    about: savings for shared cars
    says: |
      how does the carpool discount work | is it free with three of us in the car | do commuters sharing a ride pay less | HOV rate
  exemption_disabled_driver:
    aka: Blue Badge Free Travel
    about: free travel for disabled people
    says: |
      disabled driver exemption | I have a blue badge, must I still pay | any discount for a wheelchair adapted vehicle | apply for disability waiver
unsupported: |
  is there traffic on the bridge | debris in lane two | what's the speed limit | nearest rest stop | I've broken down in the tunnel | when will the widening finish
