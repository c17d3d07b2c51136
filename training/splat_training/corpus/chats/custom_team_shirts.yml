intents:
  Order_Shirts: {aka: bulkPrint, about: order printed shirts, form: Organisation Adult_Qty Kids_Qty Garment Colors Print_Back Need_By}
  Resend_Proof: {aka: artworkPreview, about: have the artwork proof emailed, form: Job_Number Proof_Email}
  FAQ_File_Format: {aka: logoSpecs, about: which artwork files are accepted}
  FAQ_Bulk_Discount: {aka: volumePricing, about: discounts on large orders}
  FAQ_Fading: {aka: printDurability, about: how well the print lasts}
slots:
  Organisation: {kind: company, aka: clubName, about: team or business ordering, asks: "Who are the shirts for?"}
  Adult_Qty: {kind: number, about: how many adult shirts, asks: "How many adult sizes?"}
  Kids_Qty: {kind: number, aka: youthCount, about: how many children's shirts, asks: "How many kids' sizes?"}
  Garment: {kind: choice, about: type of top, asks: "Which garment?", values: tee | polo | hoodie}
  Colors: {kind: list, about: shirt colors, asks: "Which colors?"}
  Print_Back: {kind: bool, aka: doubleSided, about: whether the back is printed too, asks: "Print on the back as well?"}
  Need_By: {kind: date, aka: deadline, about: when they must arrive, asks: "When do you need them?"}
  Job_Number: {kind: code, about: print job number, asks: "What's the job number?"}
  Proof_Email: {kind: email, about: where the proof goes, asks: "Where should I email it?"}
chats:
- |
  Order_Shirts> I coach the [Eastside Otters](Organisation), need tops for [16](Kids_Qty) kids and [3](Adult_Qty) coaches
  ? Garment
  > [regular t shirts](Garment=tee), in [orange](Colors)
  ? Print_Back
  affirm,answer> [that's where their numbers go](Print_Back=true)
  ? Need_By
  > opener is April 12 so [April 9](Need_By)
  ! 16 kids and 3 adult orange tees by April 9.
  > another child just signed up, [17](Kids_Qty)
- |
  Order_Shirts> staff uniforms for [Patel & Rowe Dental](Organisation), [something with a collar](Garment=polo)
  ? Adult_Qty
  FAQ_Bulk_Discount> does it get cheaper at 50
  ? Adult_Qty: Prices drop at 25 and again at 60. How many?
  > [just enough for the first price break](Adult_Qty=25)
  ? Colors
  > [white](Colors) and [sky blue](Colors)
  ? Print_Back
  deny,answer> [chest logo only](Print_Back=false). and [white](Colors-) will stain, do [charcoal](Colors)
- |
  Resend_Proof> never got the mockup for [J-6604](Job_Number)
  ? Proof_Email: Shall I use info@kirra.org.au again?
  deny,answer> nobody checks that, try [shaz@kirra.org.au](Proof_Email)
  ! Sent.
  FAQ_File_Format> logo looks fuzzy, is a jpg no good
  ! A vector file is best.
  none> could you design us a new mascot
  ! I can't help with that here.
  goodbye> no wuckas, hooroo
- |
  Order_Shirts> family reunion on the way, must have them by [Juneteenth](Need_By)
  ? Organisation
  > put [Gaines Family Association](Organisation)
  ? Adult_Qty
  > little ones come to [twelve](Kids_Qty), still counting grown folks
  ? Colors
  > [purple](Colors). we did red in 2022
  ? Adult_Qty
  > auntie says [thirty-eight](Adult_Qty)
  ? Garment: Hoodies are on sale. Want those?
  deny,answer> in Georgia in summer? [tees](Garment=tee) baby
- |
  Order_Shirts> [warm ones with hood](Garment=hoodie) for our club [Alpenverein Tux](Organisation), [20](Adult_Qty) for adults
  ? Kids_Qty
  > [equal amount](Kids_Qty=20)
  ? Colors
  > [what you have in stock is good](Colors=any)
  ? Need_By: Standard arrives 30 November, express 21 November.
  > we take [express](Need_By=21 November)
  ? Print_Back
  FAQ_Fading> the print is cracking after many washes or not?
- |
  Resend_Proof> Please send the artwork preview to [pastor.ben@gracehill.ke](Proof_Email)
  ? Job_Number
  none> Allow me to ask our secretary
  ! Certainly.
  > She has invoice 2210 and job [PR0457](Job_Number)
  ! Sending PR0457 to pastor.ben@gracehill.ke.
  > [Not that address](Proof_Email=none), it is full
  ? Proof_Email
  > [bwekesa@yahoo.com](Proof_Email)
- |
  Order_Shirts> hen do!! [9](Adult_Qty) of us, [hot pink](Colors) and [black](Colors), [writing on both sides](Print_Back=true)
  ? Garment
  > [not fussed long as its cheap](Garment=any)
  ? Need_By
  > [end of the month](Need_By)
  ! 9 tops in hot pink and black.
  > bride hates [the pink](Colors-=hot pink) apparently. and Steph's dropped out so [8](Adult_Qty)
  ! Updated.
  > [take the deadline off](Need_By=none) too, we might be rebooking
- |
  Order_Shirts> Fun run shirts for [Oakfield Primary](Organisation) in [yellow](Colors) and [lime](Colors)
  ? Kids_Qty: Last year you had 140. Same again?
  affirm,answer> [spot on](Kids_Qty=140), plus [22](Adult_Qty) for teachers
  ? Print_Back
  > [No](Print_Back=false)
  ? Need_By
  > The head wants a vote on colours so [wipe those](Colors=none)
  ! Cleared.
  > And we've a sponsor now who [does want to be on the reverse](Print_Back=true)
