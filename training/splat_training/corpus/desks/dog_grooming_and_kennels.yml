intents:
  Book Full Groom:
    aka: wash_and_clip_appointment
    about: wants a wash and cut
    says: |
      I'd like to book a full groom | Teddy looks like a sheep and smells worse, when can you have him for a tidy | not only nails, she needs the bath and haircut too | cockapoo wash n cut sat
  Book Nail Trim:
    aka: claw_clipping_appointment
    about: wants only the claws done
    says: |
      Can I book a nail trim? | she's clicking on the floorboards and scratching us to bits | no groom needed, just his claws | dewclaws curling, 5 min job today?
  Book Kennel Stay:
    aka: reserve_overnight_boarding
    about: wants overnight boarding
    says: |
      Book a kennel for 3 to 10 August | we're off to Spain for a week and Max can't come | he does daycare with you, now we need him to sleep over two nights | 2 labs, xmas eve to 28th
  Book Daycare:
    aka: reserve_daytime_creche
    about: wants daytime care
    says: |
      I need to book daycare on Tuesday | back in the office Wednesdays and she howls if left, could you have her 8 till 5 | not an overnight stay, only while I'm at work | creche fri for Bo
  Groom Price:
    aka: wash_and_clip_cost
    about: what grooming costs
    says: |
      How much is a groom? | what would it come to for bathing and clipping a Newfoundland | before I book what's the charge for a hand strip | shih tzu cut £
  Kennel Price:
    aka: boarding_nightly_rate
    about: what boarding costs
    reply: Twenty-eight pounds a night.
    says: |
      What are your kennel prices? | budgeting for our holiday, what's it going to be to leave him ten nights | is a stay cheaper if two share | per night rate
  Cancel Groom:
    aka: drop_clip_appointment
    about: calls off a grooming visit
    says: |
      Cancel Bella's groom please | did him myself with the clippers so we won't need Thursday | keep the kennel stay but scrap the haircut | no bath tmrw after all
  Cancel Kennel Stay:
    aka: drop_boarding
    about: calls off boarding
    says: |
      I need to cancel our kennel stay | holiday's fallen through so Rex will be at home with us that week | groom can stand, but we don't need the nights in July | my sister's having him now, free up the 3rd-10th
  Move Groom:
    aka: reschedule_clip
    about: wants grooming at another time
    says: |
      Can I move the groom to next week? | car's off the road, could Milo have his haircut Friday instead | don't cancel her wash, just make it later | clip at 3 not 10?
  Extend Kennel Stay:
    aka: add_boarding_nights
    about: wants more nights
    says: |
      Can we extend his stay by two nights? | flight's been pushed to Monday, can you hang on to her | ferry cancelled so we need the kennel a bit longer | keep Rolo till the 12th pls
  Collect Dog Early:
    aka: shorten_boarding
    about: will fetch a boarder sooner
    says: |
      We'd like to collect our dog early | home two days ahead of plan and the house is too quiet, can we fetch him tonight | cut the stay short, we'll come Friday not Sunday | getting Pip tomorrow instead of next wk
  Is Groom Finished:
    aka: ready_for_pickup_after_clip
    about: asks whether grooming is done
    says: |
      Is the groom finished? | dropped Alfie at ten for his haircut, shall I set off | is she dry and ready to collect | he done yet
  Boarding Dog Update:
    aka: how_is_my_pet_doing
    about: asks after a dog that is boarding
    says: |
      Could I get an update on my dog? | lying by the pool worrying about Luna, is she eating | how's he settling in the kennel | pic of Bruno pls we miss him
  Required Vaccinations:
    aka: which_jabs_needed
    about: which vaccinations are needed
    reply: Annual boosters and kennel cough.
    says: |
      Which vaccinations are required? | what does the vet have to give him before you'll take him | is kennel cough compulsory for daycare | titre test enough?
  Submit Vaccination Record:
    aka: send_jab_proof
    about: wants to send proof of vaccination
    says: |
      Where do I submit her vaccination record? | got the stamped card from the vet, shall I email a photo | he's had the required boosters, here's the proof | uploading jab cert
  Medication Instructions:
    aka: give_pet_tablets
    about: the dog needs medicine while there
    says: |
      I have medication instructions for Ollie | one white tablet at eight and drops in the left eye at night | hide the pill in his food during the stay | insulin twice daily, 6 units
  Feeding Instructions:
    aka: special_diet
    about: how the dog should be fed
    says: |
      Here are her feeding instructions | two scoops morning and night and never chicken | no medication, but he must only have his own kibble | raw diet, I'll bring tubs
  Cut Too Short:
    aka: unhappy_with_clip
    about: complains about the haircut
    says: |
      You cut my dog far too short | asked for a teddy bear look and got back a rat | he's not injured but the groom is practically bald | where's her fluffy tail gone!!
  Injured During Groom:
    aka: hurt_by_clippers
    about: the dog was hurt while being groomed
    says: |
      My dog was injured during his groom | there's dried blood on her ear and a raw patch on her belly since the clippers | one nail was cut so far it's still bleeding | razor burn after today
  Ill After Stay:
    aka: sick_since_boarding
    about: the dog is unwell after boarding
    says: |
      She's been ill since her stay | brought him home Sunday after a week with you and he's been hacking ever since | had all his vaccinations yet came back from kennels with the runs | vomiting since boarding
  Missing Belongings:
    aka: lost_lead_or_bed
    about: the dog's things did not come home
    says: |
      Some of his belongings are missing | she went in with a tartan blanket and came out without | when I collected the dog his harness wasn't in the bag | red kong still with u?
  Matting Surcharge:
    aka: knotted_coat_fee
    about: asks about the extra fee for tangles
    says: |
      What's this matting surcharge? | why ten pounds more just because she had a few knots | does the groom price go up if he's tangled | dematt fee??
  Drop Off Times:
    aka: arrival_window
    about: when dogs may be brought in
    reply: Between eight and ten each morning.
    says: |
      What are the drop off times? | our flight's at 9, how soon in the morning can you take him | when should I bring her on the first day of the stay | arrive 7am ok
  Pet Taxi:
    aka: door_to_door_transport
    about: wants the dog fetched or brought home
    says: |
      Do you run a pet taxi? | I don't drive, so could someone come and get her | can you collect from my house and drop him back | van pickup from Elm St?
  Dog In Season:
    aka: on_heat_policy
    about: whether a female on heat may attend
    says: |
      Can she come if she's in season? | she's not spayed and started spotting yesterday, does that matter | is daycare allowed while on heat | Lola's 1st heat, still ok?
  Join Daycare Pass:
    aka: start_monthly_creche_plan
    about: wants the monthly pass
    says: |
      I'd like to join the daycare pass | he's with you so often I may as well pay by the month | rather than book day by day put us on the plan | unlimited monthly pls
  Stop Daycare Pass:
    aka: end_monthly_creche_plan
    about: ends the monthly pass
    says: |
      Please stop our daycare pass | I work from home now so no point paying monthly | cancel the plan we joined in May | end subscription for Bo
  Kennel Address:
    aka: how_to_get_there
    about: where the premises are
    says: |
      What's your address? | we're on a farm track and can hear barking but can't see a gate | where exactly do I go for drop off | what3words?
unsupported: |
  do you board rabbits | any puppies for sale | how do I stop him pulling on the lead | I found a stray | do you microchip | looking for a Saturday job
