sections:
- heading: Grades explained
  text: >-
    Grade A machines look new from arm's length. Grade B has light scratches on the lid, and Grade C may have dents or
    shiny keys. The grade is purely cosmetic and has no bearing on performance. Most of our stock comes from corporate
    leases.
  answers:
    "light scratches on the lid": what marks will a B have | what wear should I expect on the middle grade
    "The grade is purely cosmetic and has no bearing on performance": is a C slower than an A | does the cheaper condition run worse
    "corporate leases": where do you get your computers | whats the source of these laptops
- heading: Batteries
  text: >-
    Each battery holds at least 85% of its original capacity when it leaves us. A brand-new one can be fitted at
    checkout for €55. Batteries are guaranteed for six months, the rest of the machine for two years. A charger is
    always included, though it may be from another manufacturer.
  answers:
    "at least 85%": what battery health can I expect | minimum capacity?
    "€55": how much for a fresh battery | new battery upgrade price
    "two years": how long is the laptop itself under warranty | if the motherboard dies how long am I covered
    "A charger is always included": does it come with a power cable | do I need to buy an adapter separately
- heading: Software
  text: >-
    Laptops ship with Windows 11 Pro, already activated. We will install Ubuntu instead at no cost if you leave a note
    with your order. Microsoft Office is not part of the package. Every drive is overwritten three times before
    resale.
  answers:
    "Windows 11 Pro": which OS is on it | what operating system do I get
    "We will install Ubuntu instead at no cost": can I have linux | is ubuntu an option
    "Microsoft Office is not part of the package": are Word and Excel included | does it come with office
- heading: Making it yours
  text: >-
    Doubling the memory to 16 GB costs €35, and a 1 TB drive costs €70. Upgrades delay dispatch by one working day.
    Opening the case yourself does not void the guarantee. Keyboards are UK layout unless the listing says otherwise.
  answers:
    "€35": price for more RAM | how much to go to 16gb
    "one working day": how much longer will it take with extra storage | delay for upgrades
    "Opening the case yourself does not void the guarantee": if I swap the SSD myself am I still covered | will unscrewing the back cancel my warranty
    "UK layout": what keyboard do they have | which arrangement are the keys in
- heading: Selling to us
  text: >-
    We buy laptops up to eight years old, working or not. Enter the serial number on the trade-in page to get an
    offer. Offers stand for 21 days, and we pay within two days of inspection. Devices still locked to an account are
    sent back.
  answers:
    "up to eight years old": whats the age limit for trade ins | how ancient can my computer be for you to take it
    "Enter the serial number on the trade-in page": how do I get a quote for mine | how can i find out what my old one is worth
    "21 days": how long is the quote good for | offer validity
    "within two days of inspection": when do I get my money | how quickly do you pay sellers
- heading: If something goes wrong
  text: >-
    Report faults through the repairs portal and we will book a free collection. Most repairs take five working days.
    If yours takes more than ten, we lend you a machine. Liquid damage is excluded from the guarantee. Back up first,
    because we may have to replace the drive.
  answers:
    "five working days": how long does a fix usually take | typical repair time
    "Liquid damage is excluded from the guarantee": spilled tea on it, will you fix it for free | are water accidents covered
    "because we may have to replace the drive": why do I need to copy my files before sending it | why back up
- heading: Schools and firms
  text: >-
    Orders of ten or more units receive 8% off, rising to 12% at fifty. Schools may pay by invoice on 30-day terms.
    Volume enquiries are handled by Niamh Corcoran, while press enquiries go to Tom Adeyemi.
  answers:
    "8%": discount on 15 laptops? | we need a dozen, what reduction do we get
    "Schools may pay by invoice on 30-day terms": can our primary school be billed afterwards | do you invoice schools
    "Niamh Corcoran": who do I talk to about a bulk purchase | contact for large orders
unanswered: |
  how many hours does the battery last | how much is a spare charger | do you buy tablets | can I get 32 GB of memory | can I extend the guarantee | what does delivery cost | can I collect in person | which one is best for gaming | do you sell gift vouchers | where are you based
