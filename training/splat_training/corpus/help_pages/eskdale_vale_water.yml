sections:
- heading: Your bill
  text: >-
    Metered homes are billed every six months, at £2.14 per cubic metre plus a standing charge of £58 a year. Unmetered
    homes receive one bill each February. Direct Debits can be taken on the 1st, 8th or 22nd. You cannot switch to another
    household supplier.
  answers:
    "£2.14 per cubic metre": what's the unit rate | how much do I pay for what I use
    "the 1st, 8th or 22nd": which dates can my monthly payment go out | direct debit date options
    "You cannot switch to another household supplier": can I change water company | is it possible to shop around for a cheaper provider
- heading: Getting a meter
  text: >-
    Fitting is free and normally happens within 50 days of your request. Most meters go under a small cover in the
    pavement. If it doesn't save you money, you can return to fixed charges within two years. Tenants on a lease of six
    months or longer do not need their landlord's consent.
  answers:
    "within 50 days of your request": how long is the wait for installation | when would the meter be fitted
    "under a small cover in the pavement": where will I find my meter | where do you put it
    "you can return to fixed charges within two years": can I change my mind after | am I stuck with it if my bills go up
    "Tenants on a lease of six months or longer do not need their landlord's consent": I rent for a year, must I ask the owner | is landlord permission needed
- heading: Leaks
  text: >-
    We look after the mains, while the pipe from the boundary to your house is the responsibility of the property owner.
    Report a burst in the road on 0808 157 0233 at any hour. To test for a hidden leak, read the meter twice, an hour
    apart, with every tap off. We will credit the lost water if you repair the leak within 28 days.
  answers:
    "the property owner": who pays to fix the pipe under my front garden | who's responsible for the supply pipe
    "0808 157 0233": water gushing down the street, what number | burst main phone line
    "read the meter twice, an hour apart, with every tap off": how can I tell if I'm losing water somewhere | how do i check for a leak
- heading: Does your water look odd?
  text: >-
    Milky water is caused by tiny air bubbles and is safe to drink. Brown water usually follows work on the mains, and
    clears if you run the cold kitchen tap for twenty minutes. A swimming-pool smell comes from the chlorine we use as a
    disinfectant. We do not add fluoride anywhere in our area.
  answers:
    "Milky water is caused by tiny air bubbles and is safe to drink": it's coming out cloudy, is that harmful | can I drink white looking water
    "run the cold kitchen tap for twenty minutes": how do I get rid of the rusty colour | how to clear brown water
    "We do not add fluoride anywhere in our area": is my supply fluoridated | do you put fluoride in
- heading: Struggling to pay
  text: >-
    We never disconnect a home for unpaid bills. Households with an income below £21,000 can have their charges cut by
    half on our Helping Hand tariff. After a job loss, we can pause payments for up to three months. Free debt advice is
    available from our partner, Vale Money Centre.
  answers:
    "We never disconnect a home for unpaid bills": will you cut me off | I'm in arrears, could my taps be shut off
    "below £21,000": what earnings qualify for the discount | Helping Hand income limit
    "up to three months": made redundant, how long a break can I get | max payment pause
- heading: Our promises
  text: >-
    We give 48 hours' warning of planned shut-offs. If your supply is off for more than 12 hours, we pay you £50, and if
    we miss an appointment we pay £40. These payments are made automatically, with no need to claim. Customers on our
    priority register have bottled water brought to the door.
  answers:
    "£50": compensation for no water all day | what do I get if supply is off over 12 hours
    "£40": your engineer never showed, what am I owed | missed appointment payment
    "These payments are made automatically, with no need to claim": do I have to fill in a form for compensation | must I claim it
    "Customers on our priority register": who gets bottles delivered in an outage | who is bottled water for
- heading: Moving home
  text: >-
    Tell us up to 28 days before you move, and send a meter reading on the day itself. Your closing bill follows within a
    week. Any credit is returned in ten working days. An empty, unfurnished property is not charged.
  answers:
    "on the day itself": when do I take the final reading | when should I note the dial figures if I'm moving
    "in ten working days": when will I get my overpayment back | how long for credit to be returned
    "An empty, unfurnished property is not charged": house is cleared and vacant, do I still pay | are empty homes billed
unanswered: |
  is there a hosepipe ban | how hard is my water | how much is the unmetered bill | who unblocks my sewer | how do I join the priority register | can I fish at your reservoir | what does a new connection cost | why is my pressure low | what's the number for Vale Money Centre | how long does a meter last
