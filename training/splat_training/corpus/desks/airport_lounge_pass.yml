intents:
  lounge.find:
    aka: whereCanIGo
    about: which lounges an airport has
    says: |
      Can you find me a lounge at Nairobi airport? | I have five hours in Doha, is there anywhere of yours to sit? | Before I reserve anything, which ones do you have in Terminal 3? | anything at JFK T4?
  lounge.hours:
    aka: openingTimes
    about: when a lounge is open
    says: |
      What are the hours of the Delhi lounge? | I land at three in the morning, will the Plaza be open? | I can find it fine, but when does it shut tonight? | Aspire Gatwick opening time sunday
  lounge.amenities:
    aka: whatsInside
    about: facilities in a lounge
    says: |
      What amenities does the Istanbul lounge have? | After a night flight I really need a shower. Do they have one? | Will my guest and I get hot food in there? | is there wifi and beds at the Marhaba
  lounge.complaint:
    aka: poorExperience
    about: a bad experience inside
    says: |
      I have a complaint about the lounge in Miami. | The tables were filthy and the staff shouted at my mother. | Entry was smooth but the food was cold and the toilets were disgusting. | worst place ive sat in, Lagos, yesterday
  entry.refused:
    aka: turnedAwayAtDoor
    about: was not let in
    says: |
      I was refused entry at Heathrow just now. | The lady at the desk says they aren't taking your members today. | My membership is valid and they still wouldn't let me in. | turned away in Denver, said full
  stay.limit:
    aka: maxTimeInside
    about: how long one may stay
    reply: Most lounges allow three hours.
    says: |
      Is there a limit on how long I can stay? | My layover is nine hours. Can I sit there for all of it? | How many hours does one visit cover? | will they kick me out after 3 hrs
  reservation.make:
    aka: prebookSeat
    about: booking a place ahead
    says: |
      I'd like to make a reservation for Friday morning. | Manchester gets crowded, can you hold two seats for the 12th? | I don't want to be refused, so book me a slot ahead. | prebook Changi 6pm tomorrow
  reservation.change:
    aka: moveSlot
    about: moving a booking
    says: |
      Can I change my reservation to the afternoon? | My flight was pushed back, so my 9am slot needs to be noon. | Don't cancel it, just move it to Saturday. | shift my booked seat one hour earlier
  reservation.cancel:
    aka: dropSlot
    about: calling off a booking
    says: |
      Please cancel my reservation for tomorrow. | The trip is off, so give my booked seat to someone else. | I'm keeping the membership but won't need Tuesday's slot. | scrap booking L4471
  reservation.fee:
    aka: prebookCost
    about: the cost of booking ahead
    reply: Reserving costs $6.
    says: |
      Is there a fee for a reservation? | Do I pay extra to have a seat held in advance? | My visit is free, so why $6 to prebook? | cost of booking ahead
  guest.fee:
    aka: companionCost
    about: the cost of bringing someone
    reply: Each guest is $35.
    says: |
      How much is the fee for a guest? | My wife is flying with me. What will it cost to bring her in? | I know the limit is two, but what do I pay for each friend? | price for a plus one
  guest.limit:
    aka: maxCompanions
    about: how many people may be brought
    reply: Two guests a visit.
    says: |
      What's the limit on guests? | There are six of us travelling. Can I take everyone in? | I'm happy to pay the fee, how many colleagues may I bring? | max people with one member
  visit.fee:
    aka: costPerEntry
    about: the member's own cost per visit
    says: |
      What is the fee for each visit I make? | Travelling alone on Standard, what do I pay each time I walk in? | Once my balance is finished, how much per entry? | cost for myself one time
  visit.balance:
    aka: freeEntriesLeft
    about: how many free visits remain
    says: |
      What is my visit balance right now? | I started the year with ten free ones. How many remain? | Do I have any entries left before a fee kicks in? | complimentary ones remaining?
  visit.history:
    aka: pastEntriesList
    about: a list of past visits
    says: |
      Where can I see my visit history? | I need a list of everywhere I checked in last year. | Show me the date of each lounge I've used. | log of my past entries pls
  visit.unrecognised:
    aka: entryWasntMe
    about: a recorded visit the member did not make
    says: |
      There's a visit on my account I don't recognise. | You've billed me for Bangkok and I have never been to Thailand. | My history shows an entry on May 2, when I was at home. | that Dubai check in wasnt me
  visit.counted_twice:
    aka: duplicateEntry
    about: one visit was recorded two times
    says: |
      My visit in Mumbai was counted twice. | I went in once, but the man scanned me again and now there are two. | My balance dropped by two for a single entry. | same check in listed 2x, a minute apart
  card.not_arrived:
    aka: plasticOverdue
    about: the membership card has not come
    says: |
      My membership card has not arrived yet. | I joined a month ago and nothing has come in the post. | The digital one works but I'm still waiting for the plastic. | welcome pack never came
  card.replace:
    aka: newPlastic
    about: replacing a lost or broken membership card
    says: |
      I need to replace my membership card. | My bag was stolen in Madrid with your pass inside. | It arrived fine last year but it has snapped in half. | lost the plastic, send another
  card.name_wrong:
    aka: misspeltHolder
    about: the printed name is incorrect
    says: |
      The name on my membership card is wrong. | You printed Shrinivas but my passport says Srinivas. | It arrived today with my first and last names swapped. | surname misspelt on my pass
  digital_pass.setup:
    aka: getPhoneQr
    about: getting the pass on a phone
    says: |
      How do I set up the digital pass? | I'd rather show my phone at the door. What are the steps? | Can I add my card to the app, and how? | where do i get the QR
  digital_pass.not_scanning:
    aka: qrUnreadable
    about: the code will not scan
    says: |
      My digital pass is not scanning. | The reader beeps red each time I hold up my phone. | Setup went fine but their machine can't read the QR. | barcode on screen wont register
  membership.price:
    aka: annualDues
    about: what the plans cost
    reply: Plans start at $99 a year.
    says: |
      What is the price of membership? | I fly monthly and I'm thinking of joining. How much per year? | What's the annual cost of the plan with no visit fee? | prestige tier in rupees
  membership.upgrade:
    aka: higherTier
    about: moving to a higher tier
    says: |
      I want to upgrade my membership. | My new job has me flying weekly, so put me on unlimited. | I've seen the price, move me up to Prestige. | standard to plus please
  membership.renew:
    aka: anotherYear
    about: continuing for another year
    says: |
      How do I renew my membership? | My year is nearly over and I'd like to carry on. | No upgrade, just the same plan for twelve more months. | it lapsed last week, i want to pay for next year
  membership.expiry:
    aka: validUntil
    about: when the membership ends
    says: |
      What's the expiry date of my membership? | I travel on December 20. Will I still be covered by then? | I'm not ready to renew, just tell me when it runs out. | valid till when
  membership.cancel:
    aka: leaveProgramme
    about: ending the membership
    says: |
      Please cancel my membership. | I've retired and hardly fly now, so take me off the programme. | I do not wish to renew, close it. | end my plan
  membership.transfer:
    aka: giveToAnother
    about: passing the membership to someone else
    reply: Memberships cannot be transferred.
    says: |
      Can I transfer my membership to my son? | I have eight months left and would like my sister to take it over. | Instead of cancelling, could it go to the colleague replacing me? | hand my plan over to my husband
unsupported: |
  Is my flight on time? | The airline lost my suitcase | Can you arrange a taxi from the airport? | do I need a transit visa for Qatar | We run a lounge and want to join your network | Where is the duty free?
