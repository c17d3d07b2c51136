intents:
  apply_member:
    aka: driver_application | register
    about: Apply to become a car club driver
    form: driver tariff lic_country lic_years bay has_points
    reply: Application received, we check licences within two days.
    says: |
      I want to register as driver | sold my car but still need one sometimes | how I can become member | keep seeing your cars on my street, let me in
      I am {driver}, licence from {lic_country}, want join | {tariff} please, driving {lic_years} years, [clean licence](has_points=false) | there's a car at {bay}, sign me up on {tariff}
      Hello, {driver} here. I have {lic_country} licence since {lic_years} years and live near {bay}. I like the {tariff} tariff
      can I join with [three points](has_points=true)? passed {lic_years} years ago | [I'd drive nearly every day](tariff=frequent), name {driver}, apply pls
      just arrived from {lic_country} with their licence, want membership near {bay} | register {driver} on {tariff} | {lic_years} yrs driving, nearest bay {bay}, lets do it | new member, {tariff}, [got one speeding ticket](has_points=true)
  add_partner:
    aka: second_driver | addDriver
    about: Add another driver to an account
    form: extra_driver driver extra_age
    reply: We've emailed them a licence check.
    says: |
      add a second driver | my wife wants to use the cars too | we'd like to share the driving on my account | put my flatmate on
      add {extra_driver}, aged {extra_age} | I'm {driver} and want {extra_driver} on my account | my son is {extra_age}, include him on mine | {extra_driver} should be able to unlock too | extra driver on the account of {driver}
  faq.fuel:
    aka: who_pays_fuel
    about: Who pays for fuel
    reply: Fuel is included, use the card in the glovebox.
    says: is petrol included | who pays for fuel | must I fill the tank | where's the fuel card | what if it's nearly empty | charging costs extra? | do i get gas money back
  faq.unlock:
    aka: how_to_open
    about: How the cars are opened
    reply: Unlock with the app or your smartcard.
    says: how do I get in the car | where are the keys | does the app open it | is there a fob | no signal, how would it unlock | do I meet someone for keys | how doors are opening
  faq.late_fee:
    aka: late_return
    about: Charge for bringing a car back late
    reply: Late returns cost £25.
    says: what if I'm back late | late fee? | is there a grace period | fine for overrunning | do you charge if traffic holds me up | penalty for ten minutes over | how strict is the end time
  faq.one_way:
    aka: drop_elsewhere
    about: Whether cars can be left elsewhere
    reply: Cars go back to their own bay.
    says: can I do one way | must it go back to the same spot | can i leave it at the airport | round trip only? | drop off in another town possible | may I park it anywhere after | where do I end the trip
slots:
  driver:
    kind: person
    aka: holder
    about: account holder
    asks: Main driver's name? | Who is the account for? | What are you called?
    says: I am {} | account holder {} | my name is {} | licence says {} | main driver is {}
  extra_driver:
    kind: person
    aka: partner_name
    about: additional driver
    asks: Extra driver's name? | Who are you adding? | Who else will be at the wheel?
    says: add {} | second driver is {} | my partner {} too | the other person is {} | sharing with {}
  tariff:
    kind: choice
    aka: price_plan
    about: membership tariff
    asks: Which tariff? | How often will you drive? | Occasional, regular or frequent?
    values:
      occasional: occasional | pay as you go | PAYG
      regular: regular | standard | everyday saver
      frequent: frequent | heavy user | max
    implies:
      occasional: twice a year for IKEA | the one with no monthly fee | hardly ever
      regular: about once a week | the middle plan | a big shop each Saturday
      frequent: almost daily | lowest hourly rate, I'll use it loads | I visit clients all week
    says: the {} tariff | plan is {} | I choose {} | start me on {} | bill me as {}
  lic_country:
    kind: country
    aka: issuing_country
    about: country that issued the licence
    asks: Which country issued your licence? | Where did you pass your test? | Where is it from?
    says: licence is from {} | I passed in {} | issued in {} | learnt to drive in {} | my permit comes from {}
  lic_years:
    kind: number
    range: 2 40
    aka: yrs_held
    about: years the licence has been held
    asks: How many years have you held it? | How long since you passed? | How long have you been driving?
    says: held it {} years | passed {} years ago | driving since {} years | licensed for {} yrs | I've {} years on the road
  extra_age:
    kind: number
    range: 19 75
    aka: partner_age
    about: age of the additional driver
    asks: Their age? | How old are they? | How old is the second driver?
    says: she is {} | he's {} years old | aged {} | they turned {} | their age is {}
  bay:
    kind: text
    aka: home_bay
    about: nearest club parking bay
    asks: Nearest bay? | Where would you pick up? | Which of our spots is closest?
    values: Mill Road | Queen's Square | the hospital car park | Canal Street | Victoria Park | Albion Terrace | Market Place | Temple Quay | Grove Lane | the Co-op | Castle Street | Abbey Green
    says: nearest bay is {} | I'd collect from {} | I live by {} | the car at {} | closest spot {}
  has_points:
    kind: bool
    aka: endorsements
    about: has penalty points
    asks: Any points on your licence? | Any driving convictions? | Been penalised for an offence?
    implies:
      true: I have three points | a camera got me last spring | there's an SP30 on it | was done for using my phone | one endorsement sadly
      false: clean licence | no points | never been caught for anything | spotless record | not so much as a ticket
