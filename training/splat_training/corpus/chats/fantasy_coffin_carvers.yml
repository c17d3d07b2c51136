intents:
  commission_coffin: {aka: new_piece, about: order a coffin carved in a special shape, form: shape purpose honouree buyer colours ship_abroad ready_by}
  visit_workshop: {aka: tour, about: visit the carving workshop, form: visit_date buyer}
  ask_wood: {aka: materials, about: what timber is used}
  ask_payment: {about: deposits and ways to pay}
  ask_history: {aka: about_tradition, about: where the tradition comes from}
slots:
  shape: {kind: text, aka: design, about: what the coffin should look like, asks: "What shape should it be?"}
  purpose: {kind: choice, aka: intended_use, about: what the piece is for, asks: "Is it for burial, exhibition or furniture?", values: burial | exhibition | furniture}
  honouree: {kind: person, about: the person it is made for, asks: "Who is it made for?"}
  buyer: {kind: person, aka: customer, about: the person ordering or visiting, asks: "Your name, please?"}
  colours: {kind: list, aka: paint, about: paint colours, asks: "Which colours?"}
  ship_abroad: {kind: bool, aka: export, about: whether it leaves Ghana, asks: "Will it be shipped outside Ghana?"}
  ready_by: {kind: date, about: when it must be finished, asks: "When must it be ready?"}
  visit_date: {kind: date, about: day of the workshop visit, asks: "When will you visit?"}
chats:
- |
  commission_coffin> Please our father [Nii Armah](honouree) fished all his life, [we want to lay him to rest](purpose=burial) in a [tuna](shape)
  ? colours
  > [blue](colours) and [silver](colours)
  ? ship_abroad
  deny,answer> [Oh it's just Prampram here](ship_abroad=false)
  ? ready_by: Can we say 16th August?
  affirm,answer> [That one is fine paa](ready_by=16th August)
  ask_payment> Please can we pay half by momo
- |
  commission_coffin> I'm a curator and would like to commission a [Nokia phone](shape)
  ? purpose
  > [It'll sit on a plinth in our spring show](purpose=exhibition)
  ? ship_abroad
  affirm,answer> [We're in Rotterdam](ship_abroad=true)
  ? ready_by
  > Finished by [1 February](ready_by), and I'd come and see it on [10 January](visit_date)
  ? buyer
  > [Femke de Wit](buyer). The director wants a say, so [treat the design as open](shape=none)
- |
  visit_workshop> backpacking thru accra, can i come watch you carve [thursday](visit_date)
  ? buyer
  > [Callum Reid](buyer)
  ask_history> who started all this anyway
  ! Ga carpenters in Teshie, in the 1950s.
  > wild. oh [cross that day out](visit_date=none), my bus got moved
  ? visit_date: We're also open Friday or Saturday.
  > [last one you said](visit_date=Saturday)
- |
  commission_coffin> want a [chili pepper](shape) [with shelves to keep my whiskey in](purpose=furniture)
  ? colours
  > [red](colours), [green](colours), touch of [gold](colours)
  ? ship_abroad
  affirm,answer> [unless Houston moved](ship_abroad=true)
  ask_wood> is it something that'll crack in AC
  ! Export pieces are seasoned mahogany.
  > nice. kill the [gold](colours-), bit much
  ? ready_by
  > [take as long as you like](ready_by=any)
- |
  greet> Good morning, how is work
  commission_coffin> I am [Efua Quaye](buyer), ordering for my late aunt [Comfort Lamptey](honouree). [The funeral is fixed](purpose=burial)
  ? shape: She was a seamstress, I hear. Perhaps a sewing machine?
  affirm,answer> [You have said it all](shape=sewing machine)
  ? colours
  > [white](colours) with [purple](colours)
  ? ready_by
  > The elders say they alone will choose, so [remove the colours I mentioned](colours=none)
- |
  commission_coffin> Planning ahead. I'm 81 and [intend to go into the ground](purpose=burial) in a [Spitfire](shape)
  ? buyer
  > [Desmond Achterberg](buyer)
  ? honouree
  > [Yours truly](honouree=Desmond Achterberg)
  ? ship_abroad
  affirm,answer> [My plot's in Norfolk](ship_abroad=true)
  ? ready_by: Shall we aim for December?
  deny,answer> Steady on, I'm not that ill. [Next summer](ready_by)
- |
  commission_coffin> we need a [cocoa pod](shape) by [Independence Day](ready_by)
  ? purpose
  > [nobody is dead o, it's for people to look at on our trade fair stand](purpose=exhibition)
  ? ship_abroad
  deny,answer> [Kumasi is the farthest it will go](ship_abroad=false)
  ? colours: Yellow, like a ripe one?
  affirm,answer> [Ehen, exactly](colours=Yellow)
  ! A yellow cocoa pod by Independence Day.
  > the fair has been postponed, [cancel the deadline only](ready_by=none)
- |
  none> do you also supply the dancing pallbearers
  ! No, we only carve.
  commission_coffin> shame. then a [lion](shape), [we will sit on it like a bench](purpose=furniture)
  ? ship_abroad
  affirm,answer> [it must reach Lyon](ship_abroad=true)
  ? colours
  > [I leave it to the artist](colours=any)
  ? buyer
  > [Maëlle Roux](buyer). hm, we may keep it at our house in Ada, [put nothing for shipping yet](ship_abroad=none)
