intents:
  admit_toy: {aka: book-repair, about: send in a soft toy or doll for repair, form: toy_name material injury treatments keep_patches post_on needed_by}
  ward_update: {aka: repair-status, about: check on a toy already with us, form: ward_number first_name last_name}
  faq_postage: {aka: packing-help, about: how to pack and post a toy}
  faq_estimate: {about: what repairs cost}
  faq_visiting: {aka: opening-hours, about: when the workshop is open to visitors}
slots:
  toy_name: {kind: title, aka: patient, about: what the toy is called, asks: "What's the patient's name?"}
  material: {kind: choice, about: what the toy is made of, asks: "What is the toy made of?", values: plush | porcelain | plastic | wood}
  injury: {kind: free, about: what is wrong with the toy, asks: "What's the trouble?"}
  treatments: {kind: list, aka: extra-work, about: extra work wanted, asks: "Any extra treatments?"}
  keep_patches: {kind: bool, about: whether earlier home repairs should be kept, asks: "Should we keep any old mends?"}
  post_on: {kind: date, aka: send-date, about: when the toy will be sent, asks: "When will you post it?"}
  needed_by: {kind: date, about: when the toy must be home, asks: "When must it be home?"}
  ward_number: {kind: code, aka: job-ref, about: repair reference, asks: "What's the ward number?"}
  first_name: {kind: first_name, about: customer's first name, asks: "Your first name?"}
  last_name: {kind: last_name, about: customer's surname, asks: "And your surname?"}
chats:
- |
  admit_toy> the puppy got hold of [Mr Buttons](toy_name) and [his left arm is hanging by a thread](injury)
  ? material
  > [all furry and squashy](material=plush)
  ? keep_patches
  affirm,answer> [my late mum sewed those, don't you dare touch them](keep_patches=true)
  ? treatments: Would he like a bubble bath while he's in?
  affirm,answer> [he could certainly do with one](treatments=bubble bath)
  ? post_on
  > need him back for [the 28th](needed_by) so I'll send him [Monday](post_on)
- |
  ward_update> any news on my sons rabbit? hes asking every bedtime. [W-2291](ward_number)
  ? first_name
  > sons Idris, im [Samira](first_name) [Haddad](last_name)
  ! I can't find W-2291.
  > oh [ignore that number](ward_number=none) its off a dry cleaning ticket
  none> let me dig in my bag
  > [TH-0846](ward_number)
  faq_visiting> could we pop in saturday and wave at him
- |
  admit_toy> I have a 1910 doll, [same stuff as a teacup](material=porcelain), and [her eyes have fallen back into her head](injury)
  ? toy_name
  > Grandmother called her [Liesl](toy_name).
  ? keep_patches
  deny,answer> [Someone botched her with glue in the seventies. Good riddance.](keep_patches=false)
  ? treatments
  > A [new wig](treatments), [restringing](treatments) and a [petticoat](treatments).
  faq_estimate> What is all that likely to come to?
  ! About 210, and the wig is half of it.
  > Goodness. [She can stay bald](treatments-=new wig).
- |
  admit_toy> can u fix action figures
  ? material
  > [that molded stuff, like lego](material=plastic)
  ? injury
  > [hip joint snapped clean off](injury)
  ? needed_by
  > [no deadline, he's waited 30 years](needed_by=any)
  ? treatments: Want a repaint too?
  deny> nah he earned those scuffs
  faq_postage> padded envelope ok or a box
- |
  admit_toy> surprising my wife with [Big Ted](toy_name) mended for [Valentine's Day](needed_by)
  ? post_on: Could you post him by 20 January?
  affirm,answer> [consider it done](post_on=20 January)
  ? treatments
  > [restuffing](treatments) and a [growler](treatments)
  ? keep_patches
  > she's just seen my screen. so much for that, [the deadline can go](needed_by=none)
  ? keep_patches
  affirm,answer> [she says they're part of who he is](keep_patches=true)
- |
  admit_toy> My puppet [Kasperl](toy_name), [opa carved him from a pear tree](material=wood), needs doctor
  ? injury
  > [the nose is split and jaw does not move](injury)
  ? treatments
  > [varnish](treatments), [new strings](treatments)
  ? post_on: Our courier collects on Thursday or the following Tuesday.
  > [first of these](post_on=Thursday)
  ! Kasperl, Thursday, with varnish and new strings.
  > please only the repair, [no extras anymore](treatments=none)
- |
  greet> hiya
  ward_update> [Okonjo](last_name), [Tess](first_name). just wondering if my monkey's out of surgery
  ? ward_number
  > [TH-1173](ward_number)
  ! He's nearly done.
  > brill. it might be under [Pryce](last_name) btw thats my married name
  none> do you buy old barbies? got a loft full
  goodbye> ta ra
- |
  admit_toy> [stuffing is leaking from the neck](injury) of my kid's [cuddly](material=plush) giraffe, can mail it [Friday](post_on)
  ? keep_patches
  deny,answer> [my stitching is a crime, rip it out](keep_patches=false)
  ? toy_name
  > was Spot, as of this week it's [Princess Longneck](toy_name)
  ? needed_by: Would April 4 be soon enough?
  affirm,answer> [we'll survive](needed_by=April 4)
  ! Mailing Friday, home by April 4.
  > she's sobbing at the idea. [take the mailing day off](post_on=none) while I negotiate
