intents:
  order_bowser: {aka: maji_delivery, about: order a truck of clean water, form: estate litres tank_position delivery_time contact_phone mpesa_phone}
  clean_tank: {aka: tank_wash, about: have a storage tank cleaned, form: estate tank_jobs tank_empty}
  faq_source: {aka: is_it_salty, about: where the water comes from}
  faq_price: {aka: bei, about: cost of a load}
  faq_hose: {aka: pipe_reach, about: how far the hose reaches}
slots:
  estate: {kind: city, aka: neighbourhood, about: town or estate, asks: "Which estate?"}
  litres: {kind: number, about: litres wanted, asks: "How many litres?"}
  tank_position: {kind: choice, about: where the tank sits, asks: "Where is the tank?", values: underground | ground level | rooftop}
  delivery_time: {kind: time, about: when the truck comes, asks: "What time should we come?"}
  contact_phone: {kind: phone, about: number the driver calls, asks: "Which number should the driver call?"}
  mpesa_phone: {kind: phone, aka: paying_number, about: number that gets the payment prompt, asks: "Which number pays by M-Pesa?"}
  tank_jobs: {kind: list, about: work to do on the tank, asks: "What should we do on the tank?"}
  tank_empty: {kind: bool, about: whether the tank is already empty, asks: "Is the tank empty?"}
chats:
- |
  order_bowser> kanjo has rationed us again, bring [5000](litres) litres to [Syokimau](estate)
  ? tank_position
  > [up on top of the fourth floor](tank_position=rooftop)
  ? delivery_time
  > [even midnight, any time, we're desperate](delivery_time=any)
  ? contact_phone
  > [0722 555 418](contact_phone)
  ? mpesa_phone
  > [hiyo hiyo, the same](mpesa_phone=0722 555 418)
- |
  clean_tank> our water has started smelling, tank needs [scrubbing](tank_jobs) and [disinfecting](tank_jobs)
  ? tank_empty
  deny,answer> [it's about a quarter](tank_empty=false)
  ? estate
  > [Ruaka](estate)
  ? tank_jobs: Shall we fit a new lid too?
  affirm,answer> [sawa, birds keep getting in](tank_jobs=new lid)
  none> do you have an exhauster for septic
- |
  faq_source> is it borehole, the last guys from Athi River brought salty
  ! It's fresh spring water.
  order_bowser> poa, I want a load in [Kitengela](estate)
  ? litres: Trucks carry 8,000, 10,000 or 16,000 litres.
  > [the smallest](litres=8,000)
  ? mpesa_phone
  > prompt me on [0711 555 902](mpesa_phone), but driver calls caretaker [0733 555 164](contact_phone)
  ? delivery_time: Is 3pm fine?
  affirm,answer> [that one is okay](delivery_time=3pm)
- |
  order_bowser> we're pouring a slab and need water on site by [7am](delivery_time)
  ? estate
  > me I live in Kasarani but site is [Juja](estate)
  ? tank_position
  > [just sitting on the soil](tank_position=ground level)
  ? litres
  > [12000](litres)
  ! 12000 litres to Juja at 7am.
  > fundi says cement hasn't come. [toa that time](delivery_time=none), I'll revert
- |
  clean_tank> school in [Ngong](estate), tank is [bone dry](tank_empty=true) so good time for [desludging](tank_jobs) and [crack sealing](tank_jobs)
  ! Sealing takes two days to cure.
  > pupils are back Tuesday, leave out [that one](tank_jobs-=crack sealing)
  order_bowser> then refill it after
  ? litres
  > [whatever size truck is available](litres=any)
  ? contact_phone: Do we call the bursar on 0700 555 371?
  affirm,answer> [she's the right person](contact_phone=0700 555 371)
- |
  order_bowser> kindly fill my tank, the [buried one](tank_position=underground) not the roof one
  ? estate
  faq_hose> lorry can't enter our lane, it's like 40 metres, will the pipe reach
  ? estate: Yes, up to 60. Which estate?
  > [Nyali](estate)
  ? mpesa_phone
  > [0798 555 026](mpesa_phone)
  ! I'll send the prompt now.
  > wait that line has Fuliza debt, [don't use it](mpesa_phone=none)
- |
  order_bowser> niaje, the usual please
  ? litres: That's 3000 litres, right?
  deny,answer> we have visitors so make it [4500](litres)
  ? delivery_time: Around 11?
  deny> we'll be in church
  ? delivery_time
  > [2.30](delivery_time)
  ? contact_phone: You pay from 0745 555 683. Which number should the driver call?
  > [the paying one](contact_phone=0745 555 683)
  faq_price> has it gone up from 2800
- |
  clean_tank> tenant moved out, I want [algae removal](tank_jobs) and [float valve replacement](tank_jobs)
  ? estate: Is this the Langata house?
  affirm,answer> [exactly that](estate=Langata)
  ? tank_empty
  affirm,answer> [he left not a drop](tank_empty=true)
  ! That will be 9,500 bob.
  > weh. [scratch those jobs](tank_jobs=none), I need to rethink
  thank> asante anyway
