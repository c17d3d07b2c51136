intents:
  orderBroadband: {aka: new_line, about: sign up for home internet, form: firstName lastName postcode speedTier installDate keepLandline addOns}
  reportOutage: {aka: fault, about: report a connection fault, form: accountNo faultDetails}
  askContractLength: {aka: faq_term, about: minimum term and exit fees}
  askRouter: {aka: faq_equipment, about: which router is supplied or allowed}
  askPriceRises: {aka: faq_increase, about: whether the monthly price goes up}
slots:
  firstName: {kind: first_name, about: customer's given name, asks: "First name?"}
  lastName: {kind: last_name, aka: surname, about: customer's family name, asks: "And your surname?"}
  postcode: {kind: postcode, about: postcode to connect, asks: "What's the postcode?"}
  speedTier: {kind: choice, aka: plan, about: speed package, asks: "Basic, fast or gigabit?", values: basic | fast | gigabit}
  installDate: {kind: date, about: day the engineer installs, asks: "When shall we install?"}
  oldContractEnd: {kind: date, aka: current_expiry, about: day the old provider's service ends, asks: "When does your current service end?"}
  keepLandline: {kind: bool, about: whether to keep a home phone, asks: "Keep your home phone?"}
  addOns: {kind: list, aka: bolt_ons, about: optional extras, asks: "Any add-ons?"}
  accountNo: {kind: code, about: account number, asks: "Your account number?"}
  faultDetails: {kind: free, about: what the fault is, asks: "What's happening with the connection?"}
chats:
- |
  orderBroadband> Sky cut us off on [30 June](oldContractEnd) so I'd want yours in by [28 June](installDate), we're at [NG7 2RD](postcode)
  ? speedTier
  > four gamers in the house, [quickest you've got](speedTier=gigabit)
  ? firstName
  > [Imran](firstName) [Chaudhry](lastName)
  ? keepLandline
  deny,answer> [only scammers ever ring it](keepLandline=false)
  ? addOns
  askPriceRises> will you whack 10% on in April like they did
- |
  reportOutage> [red light on the box and no wifi](faultDetails) and I have an interview at 3
  ? accountNo
  none> one sec digging out the bill
  ? accountNo
  > [88201547](accountNo)
  ! I've logged a fault on 88201547.
  > thats my mums bill oops. mine is [88316602](accountNo)
  ! Updated.
  human_handoff> can I get an actual engineer on the phone
- |
  orderBroadband> setting up internet for my gran, she only does email so [the cheapest](speedTier=basic), and she [must keep her phone](keepLandline=true)
  ? firstName
  > I'm Callum but it goes in her name, [Morag](firstName)
  ? lastName
  > [Baird](lastName), and put on [call blocking](addOns)
  ? installDate: We could come 9 May or 16 May.
  > [the later](installDate=16 May)
  ? postcode
  askContractLength> she's 91, is she tied in for two years?
- |
  orderBroadband> i want fibre in new apartment
  ? postcode
  > before I was in E3 4AA, now is [SE8 5JD](postcode)
  ? addOns
  > [static IP](addOns), [mesh booster](addOns) and the [sports pack](addOns)
  ? speedTier: Most flats take fast. OK?
  affirm,answer> [sounds reasonable](speedTier=fast)
  ? installDate
  > remove [the football thing](addOns-=sports pack), too expensive. come [when you like](installDate=any)
  ? firstName
  > family name [Horvat](lastName), given name [Zrinka](firstName)
- |
  askRouter> can I use my own Asus
  ! Yes, any router works.
  orderBroadband> then sign me up, [Tunde](firstName) here, [middle package](speedTier=fast)
  ? oldContractEnd
  > [October 4th](oldContractEnd)
  ? installDate
  > [that very day](installDate=October 4th) so there's no gap
  ! Tunde, fast, install October 4th. Right?
  deny,answer> put my full name [Babatunde](firstName) so it matches my ID
- |
  reportOutage> acct [55019283](accountNo), something's up with the line again
  ? faultDetails
  > [drops out every evening for ten minutes](faultDetails)
  ! Thanks, we'll test the line.
  askContractLength> if it carries on whats it cost me to leave
  ! £8 for each month left.
  none> also how do I get my printer on the network
  ! I can't help with that, sorry.
  bot_challenge> am i even talking to a human
- |
  orderBroadband> switching to you, get the engineer out [Jan 12](installDate), Virgin runs til [Jan 20](oldContractEnd)
  ? keepLandline
  affirm,answer> [the burglar alarm dials out on it](keepLandline=true)
  ? addOns: Would you like parental controls?
  affirm,answer> with my two? [god yes](addOns=parental controls)
  ? lastName
  > [take the engineer day off](installDate=none) I might be in Spain
  ? lastName
  > [O'Keeffe](lastName) with two f's
- |
  orderBroadband> student house at [LS6 1PF](postcode) needs wifi, with [netflix](addOns) and [antivirus](addOns)
  ? speedTier
  > [honestly whichever](speedTier=any)
  ? installDate: Is Tuesday good?
  deny,answer> we dont get keys til after, try [the 19th](installDate)
  ? firstName
  > housemates voted [no add ons at all](addOns=none) lol
  ? firstName
  > [Xinyi](firstName)
