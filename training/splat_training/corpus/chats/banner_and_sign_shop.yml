intents:
  order_banner: {aka: make_sign, about: order a printed banner, form: wording width_ft height_ft material colours eyelets due}
  approve_proof: {aka: sign_off, about: approve a proof for printing, form: proof_id approver}
  faq_lifespan: {aka: durability, about: how long banners last}
  faq_design: {aka: artwork_help, about: whether we do the design}
  faq_payment: {aka: how_to_pay, about: ways to pay}
slots:
  wording: {kind: title, aka: headline, about: words on the banner, asks: "What should it say?"}
  width_ft: {kind: number, about: width in feet, asks: "How many feet wide?"}
  height_ft: {kind: number, aka: drop, about: height in feet, asks: "How many feet high?"}
  material: {kind: choice, about: banner material, asks: "Vinyl, mesh or cloth?", values: vinyl | mesh | cloth}
  colours: {kind: list, about: colours to use, asks: "Which colours?"}
  eyelets: {kind: bool, aka: grommets, about: whether to add eyelets, asks: "Want eyelets?"}
  due: {kind: date, about: when it is needed, asks: "Needed by?"}
  proof_id: {kind: code, about: proof number, asks: "Which proof?"}
  approver: {kind: person, about: who signs it off, asks: "Who's approving?"}
chats:
- |
  order_banner> banner saying [Welcome Home Dad](wording) by [friday](due)
  ? width_ft
  > [6](width_ft) long [2](height_ft) high
  ? material
  > [the plastic one](material=vinyl)
  ? eyelets
  affirm,answer> [its getting tied to a fence](eyelets=true)
  ? colours
  > [blue](colours) and [silver](colours)
- |
  approve_proof> proof looks good, print it
  ? proof_id: Is that PF-61 or the revised PF-62?
  > [revised](proof_id=PF-62)
  ? approver
  > [Wanjiru Kamau](approver)
  ! Approved by Wanjiru Kamau.
  > better put my manager, [Peter Otieno](approver)
  ! Updated.
  faq_payment> you take mpesa?
- |
  order_banner> need one for scaffolding, [20](width_ft) ft wide
  ? material: Mesh copes best with wind. OK?
  affirm,answer> [makes sense](material=mesh)
  ? height_ft
  faq_lifespan> will it survive 2 winters
  ? height_ft: Easily. Height?
  > [5](height_ft), and go [24](width_ft) across
  ? wording
  > [Kerr Roofing](wording)
- |
  order_banner> church needs a [fabric](material=cloth) banner in [purple](colours) and [yellow](colours)
  ? wording
  > [Night of Praise](wording)
  ? width_ft
  > pastor says [gold](colours) not [yellow](colours-)
  ? width_ft
  > [eight](width_ft)
  ? height_ft
  > [equal to the width](height_ft=eight)
- |
  faq_design> i have no artwork, can you make it
  ! Yes, free of charge.
  order_banner> ok a [Grand Opening](wording) banner
  ? colours
  > [up to your designer](colours=any)
  ? due
  > we open 1 March so [26 Feb](due)
  ? eyelets
  deny,answer> [taping it in the window](eyelets=false)
- |
  approve_proof> [Lena Vogt](approver) signing off [PF-208](proof_id)
  ! Print PF-208?
  none> wait rereading it
  ! Of course.
  > wrong one, [PF-209](proof_id)
  ! Print PF-209?
  affirm> all clear
  ! Printing.
  none> do you wrap vans
- |
  order_banner> [3](height_ft) ft tall banner for [the 30th](due)
  ? wording
  > [Happy 50th Shaz](wording)
  ? material
  > [any of them](material=any)
  ? width_ft
  > shes touchy, just [Happy Birthday Shaz](wording)
  ? width_ft: 7 or 9 feet?
  > [go big](width_ft=9)
- |
  order_banner> market stall sign [with grommets](eyelets=true)
  ? due: Would next Tuesday do?
  deny,answer> need it sooner, [this weekend](due)
  ? colours
  > [orange](colours), [brown](colours), [lime](colours)
  ? wording
  > [drop the deadline](due=none), market's postponed
  ? wording
  > [Hot Samosas](wording), minus [the last colour](colours-=lime)
