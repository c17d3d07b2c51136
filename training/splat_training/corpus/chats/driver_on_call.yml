intents:
  Hire_Driver: {aka: bookChauffeur, about: hire a driver for your own car, form: From_City To_City Travel_Date Gearbox Languages Night_Halt Preferred_Driver}
  Monthly_Driver: {aka: permanentHire, about: find a full time driver, form: From_City Salary_Budget Languages Gearbox}
  Ask_Food_Allowance: {aka: faqBata, about: who pays for the driver's food and stay}
  Ask_Verification: {aka: faqPoliceCheck, about: how drivers are checked}
  Ask_Overtime: {aka: faqExtraHours, about: charges for extra hours}
slots:
  From_City: {kind: city, aka: Reporting_City, about: where the driver reports, asks: "In which city should the driver report?"}
  To_City: {kind: city, about: where the trip goes, asks: "Where are you going?"}
  Travel_Date: {kind: date, about: day of the trip, asks: "Date of travel?"}
  Gearbox: {kind: choice, aka: Transmission, about: the car's transmission, asks: "Manual or automatic?", values: manual | automatic}
  Languages: {kind: list, about: languages the driver must speak, asks: "Which languages should he speak?"}
  Night_Halt: {kind: bool, about: whether the driver stays overnight, asks: "Is there a night halt?"}
  Preferred_Driver: {kind: person, about: driver asked for by name, asks: "Any particular driver?"}
  Salary_Budget: {kind: money, about: monthly pay offered, asks: "What salary can you offer?"}
chats:
- |
  Hire_Driver> parents want darshan at [Tirupati](To_City) on [Ekadashi](Travel_Date), car is with them in [Chennai](From_City)
  ? Gearbox
  > old Swift, [clutch and all](Gearbox=manual)
  ? Languages
  > [Tamil](Languages) must, they can't follow Hindi
  ? Night_Halt
  deny,answer> [up and down same day](Night_Halt=false)
  ? Preferred_Driver: Murugesan drove them last time. Send him?
  affirm,answer> [appa loved him, please do](Preferred_Driver=Murugesan)
- |
  Monthly_Driver> need someone daily for school and office runs in [Gurgaon](From_City)
  ? Salary_Budget: The going rate is Rs 22,000. Is that okay?
  deny,answer> bit steep, [19k](Salary_Budget) max
  ? Languages
  > [no bar on language](Languages=any)
  ? Gearbox
  > [it's an EV, no gears](Gearbox=automatic)
  Ask_Verification> my kids are 6 and 9 so is police check done
- |
  Hire_Driver> driver required for a wedding trip
  ? To_City
  > [Udaipur](To_City), starting from [Ahmedabad](From_City) not Baroda where my profile is
  ? Travel_Date
  > [4 Dec](Travel_Date)
  ? Night_Halt
  affirm,answer> [pheras are at 2am, we return next day](Night_Halt=true)
  ? Preferred_Driver
  > [whoever is free](Preferred_Driver=any)
  Ask_Food_Allowance> do I have to arrange his room
- |
  Hire_Driver> send [Imtiaz Shaikh](Preferred_Driver) [this Friday](Travel_Date) for [Nashik](To_City)
  ! Imtiaz is on leave this week.
  > oh then [drop his name](Preferred_Driver=none)
  ? Preferred_Driver: Sachin More has 3 years' experience and Baban Jadhav has 17.
  > ghat road, so [the senior fellow](Preferred_Driver=Baban Jadhav)
  ? From_City
  > [Thane](From_City)
  ? Languages
  > [Marathi](Languages) and some [English](Languages)
- |
  Monthly_Driver> my knee surgery means no driving for a year, looking for full time person, can pay [Rs 17,500](Salary_Budget)
  ? From_City
  > [Kochi](From_City)
  ? Languages
  > [Malayalam](Languages), [Kannada](Languages)
  ! Very few there speak both.
  > [second one](Languages-=Kannada) is not essential
  ? Gearbox
  > we have one of each so [either is ok](Gearbox=any). also [take out the salary figure](Salary_Budget=none), I'll negotiate directly
- |
  Hire_Driver> my car is stuck in [Chandigarh](From_City) and I need it driven to me
  ? To_City: To your saved city, Dehradun?
  affirm,answer> [ji bilkul](To_City=Dehradun)
  ? Travel_Date
  > [no hurry, date is your choice](Travel_Date=any)
  ? Gearbox
  > not the automatic variant, [the other](Gearbox=manual)
  none> can he get the PUC certificate renewed also
- |
  Ask_Overtime> if we cross 12 hours what happens
  ! It's Rs 120 for each extra hour.
  Hire_Driver> fine book one, [Hyderabad](From_City) to [Warangal](To_City)
  ? Travel_Date: Tomorrow?
  deny> no no not so soon
  ? Travel_Date
  > [second Saturday](Travel_Date)
  ! Hyderabad to Warangal on second Saturday.
  > client may change the venue so [keep destination blank](To_City=none)
- |
  Hire_Driver> just need a driver for shopping rounds in [Lucknow](From_City) on [Karva Chauth](Travel_Date)
  ? To_City
  > [within the same city](To_City=Lucknow)
  ? Languages: Shall I note Hindi?
  affirm,answer> [obviously](Languages=Hindi)
  ? Night_Halt
  deny,answer> [he'll be home before moonrise](Night_Halt=false)
  ? Preferred_Driver
  > anyone except Pappu. actually give [Ram Khilawan](Preferred_Driver)
