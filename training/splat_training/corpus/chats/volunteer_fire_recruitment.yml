intents:
  applyToVolunteer: {aka: join_brigade, about: apply to be a volunteer firefighter, form: firstName lastName streetAddress role whyJoin certifications daytimeAvailable ownPhone}
  updateNextOfKin: {aka: emergency_contact, about: set the emergency contact on an application, form: lastName kinName kinPhone}
  askTraining: {aka: drill_nights, about: training schedule}
  askFitness: {about: physical requirements}
  askCompensation: {aka: is_it_paid, about: whether volunteers are paid}
slots:
  firstName: {kind: first_name, about: applicant first name, asks: "First name?"}
  lastName: {kind: last_name, about: applicant last name, asks: "Last name?"}
  streetAddress: {kind: address, aka: residence, about: home address, asks: "What's your home address?"}
  role: {kind: choice, aka: position, about: role wanted, asks: "Firefighter, driver or admin?", values: firefighter | driver | admin}
  whyJoin: {kind: free, aka: personal_statement, about: reason for volunteering, asks: "Why do you want to join?"}
  certifications: {kind: list, aka: tickets, about: qualifications held, asks: "Any certifications?"}
  daytimeAvailable: {kind: bool, about: whether they can respond on weekdays, asks: "Can you respond during weekdays?"}
  ownPhone: {kind: phone, aka: applicant_cell, about: applicant's number, asks: "Your cell?"}
  kinPhone: {kind: phone, aka: ice_number, about: emergency contact's number, asks: "Your emergency contact's number?"}
  kinName: {kind: person, about: emergency contact, asks: "Who is your emergency contact?"}
  emailAddr: {kind: email, about: applicant's email, asks: "Email address?"}
chats:
- |
  applyToVolunteer> [you guys saved our barn last August and I want to pay it back](whyJoin). where do I sign
  ? firstName
  > [Colt](firstName) [Yoder](lastName), out at [3380 County Road 12](streetAddress)
  ? role
  > [hauled grain 15 years so put me behind the wheel](role=driver)
  ? daytimeAvailable
  askTraining> drills aren't Wednesdays are they
  ? daytimeAvailable: Monday evenings. Free on weekdays?
  > [I'm my own boss, can drop anything](daytimeAvailable=true)
- |
  updateNextOfKin> broke up with Tess so she shouldn't be my emergency person anymore
  ? kinName
  > my mom, [Gloria Vance](kinName)
  ? kinPhone
  none> wow I don't know my own mother's number. sec
  ? kinPhone
  > hers is [541-555-0113](kinPhone) and mine changed too, [541-555-0168](ownPhone)
  ? lastName
  > [Vance](lastName) as well
- |
  applyToVolunteer> g'day, [Narelle](firstName) here, just moved to [18 Wattle Track](streetAddress) and keen to help
  ? certifications
  > [first aid](certifications), [chainsaw](certifications), [4WD](certifications)
  ? whyJoin
  > [living in the bush I'd rather know what to do than sit and watch the smoke](whyJoin)
  ? role
  > [on the hose](role=firefighter). just checked and my [first aid](certifications-) lapsed
  ? lastName
  > [Papas](lastName), [narelle.p@example.com.au](emailAddr)
- |
  askFitness> I'm 64 with a new knee, any use to you
  ! There are roles with no physical test.
  applyToVolunteer> then I'll apply for [the paperwork side](role=admin)
  ? lastName
  > [Lindgren](lastName). Chief Baker knows me as [Marge](firstName)
  ? whyJoin
  > Well, [I ran a school office and retirement is boring me silly](whyJoin)
  ? ownPhone
  > no cell, the house is [218 555 0150](ownPhone)
- |
  applyToVolunteer> i want to join, text me on [845-555-0197](ownPhone)
  ? whyJoin
  > [hoping to go career someday and need the experience](whyJoin)
  ? daytimeAvailable
  > [in class til 4 every day](daytimeAvailable=false)
  ? streetAddress
  askCompensation> is there like 20 bucks a call or anything
  ? streetAddress: Just a yearly gas allowance. Address?
  > parents are in Albany but I'm at [6 College Ave](streetAddress). im [Andre](firstName) btw
- |
  updateNextOfKin> This is [Okoro](lastName), I left the kin box empty. Put [Blessing Okoro](kinName)
  ? kinPhone
  > [240 555 0121](kinPhone)
  ! Blessing Okoro on 240 555 0121.
  > She can't take calls on the ward. Her desk is [301 555 0176](kinPhone)
  ! Changed.
  none> Also is burning leaves allowed this weekend
  ! Please ask the county about that.
  goodbye> Alright, good night
- |
  applyToVolunteer> was a medic in the army, got [EMT](certifications) and [hazmat](certifications), want to volunteer
  ? role
  > [wherever the gap is](role=any)
  ? firstName
  > [Ignacio](firstName), never Nacho
  ? emailAddr
  > [i.bermudez@example.net](emailAddr)
  ? lastName
  > [see the email](lastName=bermudez). those certs are military only so [list none](certifications=none)
- |
  applyToVolunteer> Picked up your flyer at the fair. Surname [Tremblay](lastName), I'd like to put my name in
  ? streetAddress: The raffle list has you at 41 Birch Hollow. Still right?
  affirm,answer> [haven't budged](streetAddress=41 Birch Hollow)
  ? whyJoin
  none> hmm nobody's asked me that, give me a moment
  ? whyJoin
  > I suppose [I want my daughters to see a woman do it](whyJoin)
  ? ownPhone
  > [802-555-0135](ownPhone), and if anything happens call [Luc Tremblay](kinName) at [802-555-0136](kinPhone)
