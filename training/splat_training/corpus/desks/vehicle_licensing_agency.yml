intents:
  LICENSE_RENEW:
    aka: extend expiring driver card
    about: renewing a driver's license
    says: |
      renew my license | the card I drive on runs out on my birthday | registration's fine, it's my driver's license that's expiring | DL expired last wk
  LICENSE_REPLACE_LOST:
    aka: duplicate driver card
    about: replacing a missing license
    says: |
      lost my license, need another | wallet fell in the lake with my driver ID in it | no need to renew, I just can't find the card | duplicate DL
  LICENSE_NOT_ARRIVED:
    aka: driver card still in the mail
    about: a new license has not come
    says: |
      my license hasn't arrived | still carrying the paper temporary after two months | renewed in April, nothing in the mailbox | wheres my new card
  LICENSE_TRANSFER_OUT_OF_STATE:
    aka: new resident driver exchange
    about: swapping another state's license
    says: |
      transfer my out of state license | just moved here and I'm still driving on my Ohio card | do I need a test to swap my Texas license | new resident, have a Florida DL
  LICENSE_SUSPENSION_REASON:
    aka: why am I barred from driving
    about: why the license was suspended
    says: |
      why is my license suspended | cop said I'm not allowed to drive and I had no idea why | before I reinstate, what caused this | whats the hold on my DL for
  LICENSE_REINSTATE:
    aka: restore driving privileges
    about: getting a suspended license back
    says: |
      reinstate my license | six month ban is up and I want to drive again | suspension's over, what do I pay to get it back | steps to be legal again after DUI
  LICENSE_SURRENDER:
    aka: give up driving
    about: voluntarily handing in a license
    says: |
      surrender my license | eyes are going, I've decided to stop driving for good | Dad won't renew, he wants to hand it in | turn in DL voluntarily
  LICENSE_POINTS_CHECK:
    aka: demerit total
    about: how many points are on the record
    says: |
      how many points do I have | did that speeding ticket put anything on my record | how close am I to suspension | demerit balance
  LEARNER_PERMIT_APPLY:
    aka: provisional for beginners
    about: getting a learner's permit
    says: |
      apply for a learner permit | my daughter's turning 16 and wants to start driving | never had a license, what do I need to begin lessons | get my temps
  LEARNER_PERMIT_RESTRICTIONS:
    aka: provisional driving rules
    about: what learners may do
    reply: A licensed adult must sit beside you.
    says: |
      learner permit restrictions | still learning, can I have friends in the back | does the night curfew apply to permit holders | freeway ok on my temps?
  ROAD_TEST_BOOK:
    aka: schedule driving exam
    about: booking the practical test
    says: |
      book a road test | instructor says I'm ready to go out with an examiner | passed the written, now need the driving one | behind the wheel slots in Fresno
  ROAD_TEST_RESCHEDULE:
    aka: move driving exam
    about: changing the practical test date
    says: |
      reschedule my road test | got finals the morning I'm due with the examiner | booked for the 8th but need later | move my drive exam
  ROAD_TEST_FAILED_RETAKE:
    aka: another try at driving exam
    about: trying again after failing
    reply: You can retry after 14 days.
    says: |
      failed my road test, when can I retake | hit the cone parking and he ended it. now what | how soon can I book after flunking | how many tries do i get
  WRITTEN_TEST_STUDY:
    aka: theory practice material
    about: preparing for the knowledge test
    says: |
      how do I study for the written test | where can I practice the multiple choice questions | is there a book for learning road signs | handbook pdf
  REGISTRATION_RENEW:
    aka: new tags
    about: renewing a vehicle registration
    says: |
      renew my registration | tags on the Civic are up this month | sticker on my plate expires Friday | another year for my truck
  REGISTRATION_FEE:
    aka: cost of tags
    about: what registration costs
    says: |
      how much is registration | what will tags run me on a 2021 RAV4 | cost to renew the car for two years? | do EVs pay more per year
  REGISTRATION_NON_OPERATION:
    aka: declare car off road
    about: declaring a vehicle unused
    says: |
      file for non operation | Mustang's going on blocks for a year | rather than renew can I declare it off the road | car in storage, not driving it
  TITLE_TRANSFER:
    aka: change of ownership
    about: putting a vehicle in a new owner's name
    says: |
      transfer a title | bought my neighbor's Jeep and need it in my name | keeping the plates but signing the car over to my son | pink slip to new owner
  TITLE_REPLACE_LOST:
    aka: duplicate ownership certificate
    about: replacing a missing title
    says: |
      lost my title | paper proving I own the truck burned in a fire | can't transfer till I get a copy of the title | duplicate pink slip
  TITLE_REMOVE_LIEN:
    aka: clear lender from ownership
    about: taking a lender off the title
    says: |
      remove a lien | car's paid off but the lender is still listed | replace my title with one without the finance company | have payoff letter, want it clear
  PLATES_PERSONALIZED:
    aka: vanity tag
    about: ordering custom plates
    says: |
      order personalized plates | is GR8DAD taken | replace my standard plate with my own wording | vanity tag
  PLATES_STOLEN:
    aka: tag theft
    about: plates were taken
    says: |
      my plates were stolen | came out of the mall to two screws and a bare bumper | someone swiped my personalized plate | rear tag ripped off overnight
  PLATES_RETURN:
    aka: hand in old tags
    about: giving plates back
    says: |
      where do I return plates | scrapped the car and still have the two metal tags | do I surrender my plates when I leave the state | mail old tags back?
  DISABLED_PLACARD:
    aka: accessible parking pass
    about: a disabled parking placard
    says: |
      apply for a disabled placard | can't walk far and need to use the blue spaces | handicap parking permit for my mom | wheelchair hang tag
  EMISSIONS_TEST_LOCATIONS:
    aka: find smog station
    about: where to get tested
    says: |
      emissions test locations | who near me can check my exhaust | where do I get smogged for registration | smog place 95814
  EMISSIONS_TEST_EXEMPTION:
    aka: smog not required
    about: which vehicles skip the test
    reply: Electric and pre-1976 vehicles are exempt.
    says: |
      am I exempt from emissions | it's a Tesla, there's no tailpipe to check | can a 1968 Beetle skip smog when I renew | new cars need smog?
  ORGAN_DONOR_STATUS:
    aka: transplant consent on card
    about: changing the donor mark
    says: |
      change my organ donor status | if I die I want my kidneys to help someone | add the little heart to my license | take donor off
  CHANGE_ADDRESS:
    aka: moved house
    about: updating the home address
    says: |
      change my address | we moved across town last week | license still shows my old apartment | now at 55 Pine St
unsupported: |
  what's my car worth | pay a toll | is I-80 closed | recommend a mechanic | fishing license | my car got towed
