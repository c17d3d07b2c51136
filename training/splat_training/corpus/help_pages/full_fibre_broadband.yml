sections:
- heading: Packages
  text: >-
    Everyday gives you 150 Mbps for £27 a month, and Ultra gives you 900 Mbps for £44. Uploads are as fast as
    downloads on both. There are no usage caps. Contracts run for 18 months, and the price is fixed throughout.
  answers:
    "£44": how much is the fastest one | ultra monthly cost
    "Uploads are as fast as downloads on both": is it symmetrical | is sending files slower than receiving
    "There are no usage caps": is data unlimited | will I be cut off for streaming too much
    "the price is fixed throughout": will my bill go up in April | any mid contract rises?
- heading: Installation day
  text: >-
    The engineer needs about two hours and will drill one small hole in an outside wall. Someone over 18 must be at
    home. Tenants need written permission from their landlord. Weekday visits are free, Saturdays cost £35, and a
    missed appointment costs £60.
  answers:
    "about two hours": how long does the fitting take | how much time should I set aside for the install
    "Someone over 18 must be at home": can my 15 year old let them in | do I need to be there
    "written permission from their landlord": I rent, what do I need | what paperwork for tenants
    "£35": how much for a weekend slot | saturday install fee
- heading: Your hub
  text: >-
    The Wi-Fi password is printed on the underside of the hub. You're welcome to use your own router, although we
    can't help configure it. Boosters for hard-to-reach rooms are £4 a month each. Leave the hub on overnight, because
    that is when updates are installed.
  answers:
    "on the underside of the hub": where's the wireless key | where do I find the code to get online
    "You're welcome to use your own router": can I plug in my own kit instead | is third party equipment allowed
    "£4 a month each": no signal in the loft, how much is an extender | booster price
    "because that is when updates are installed": why shouldn't I switch it off at bedtime | why keep it on at night
- heading: When it stops working
  text: >-
    First, unplug the wall box for 30 seconds and let it restart. A red LOS light means the fibre itself is damaged.
    If you're offline for more than two working days, we credit £9 for each further day. The service will not work in
    a power cut.
  answers:
    "unplug the wall box for 30 seconds and let it restart": internet's down, what should I try | how do I get my connection back
    "the fibre itself is damaged": what does red LOS mean | why's there a red light on the box
    "£9 for each further day": what compensation do I get for an outage | how much do you pay if it's off all week
    "The service will not work in a power cut": will I have internet during a blackout | does it stay on if the electric goes
- heading: Bills
  text: >-
    We collect by Direct Debit on the 5th of each month. Your first bill is higher because it includes the part-month
    after installation. Paper copies cost £2, and late payments incur £7.50. Households on Universal Credit can have
    our £15 social tariff.
  answers:
    "on the 5th of each month": when does the money go out | payment date
    "because it includes the part-month after installation": why was I charged more than expected at the start | why's my first bill so big
    "£7.50": penalty for paying late | what's the charge if I miss the due date
    "Households on Universal Credit can have our £15 social tariff": anything cheaper for people on benefits | do you have a low income deal
- heading: Moving or leaving
  text: >-
    Tell us three weeks before you move and we'll transfer the service free. To leave, give 30 days' notice. Ending
    early costs £12 for each month remaining, but the fee is waived if we don't cover your new address. Unreturned
    hubs are charged at £50.
  answers:
    "three weeks before you move": when should I let you know about my new house | how much warning for a home move
    "£12 for each month remaining": what's the exit fee | cost to get out of my contract
    "the fee is waived if we don't cover your new address": do I still pay if you're not available where I'm going | moving outside your area, will I be penalised
    "£50": what do I owe if I keep the router | charge for not sending the equipment back
- heading: Extras
  text: >-
    A home phone line is £8 a month, and you can keep your current number. A static IP address is £5 a month. We don't
    offer television or email accounts. Parental filters are free and live in the Family tab of the app.
  answers:
    "you can keep your current number": will my landline number change | can I port my home phone
    "£5 a month": fixed IP cost | how much for a static address
    "We don't offer television or email accounts": can I bundle TV | do I get a mailbox with it
    "in the Family tab of the app": where do I block adult sites | where are the child safety settings
unanswered: |
  how much are international calls on the home phone | how many ethernet ports does the hub have | is there a 12 month contract | how soon can an engineer come | do you support IPv6 | when are you coming to my village | do you sell mobile SIMs | what are your call centre hours | is there a refer a friend reward | who is your chief executive
