intents:
  salon.book: {aka: make_booking, about: book a hair appointment, form: first_name last_name services stylist hair_length when patch_tested}
  salon.voucher: {aka: buy_gift_card, about: buy a gift voucher, form: amount recipient_email buyer_email}
  faq.curly: {aka: textured_hair, about: whether stylists work with curly or afro hair}
  faq.walk_ins: {about: whether you can come without booking}
  faq.late: {aka: running_late_policy, about: what happens if a client is late}
slots:
  first_name: {kind: first_name, about: given name of the client, asks: "First name?"}
  last_name: {kind: last_name, about: family name of the client, asks: "And your surname?"}
  services: {kind: list, about: what the client is having done, asks: "What are you having done?"}
  stylist: {kind: person, aka: staff_member, about: preferred stylist, asks: "Who with?"}
  hair_length: {kind: choice, about: current hair length, asks: "How long is your hair?", values: short | shoulder | long}
  when: {kind: date, aka: appt_day, about: day of the visit, asks: "Which day?"}
  patch_tested: {kind: bool, about: whether a dye allergy test has been done, asks: "Have you had a patch test with us?"}
  amount: {kind: money, aka: voucher_value, about: value of the voucher, asks: "How much for?"}
  recipient_email: {kind: email, aka: send_to, about: where the voucher goes, asks: "Where do we email the voucher?"}
  buyer_email: {kind: email, aka: receipt_to, about: where the receipt goes, asks: "And the receipt?"}
chats:
- |
  salon.book> box dye disaster!! need a [colour correction](services) with [Jodie](stylist) [tomorrow](when)
  ? first_name
  > [Fern](first_name), last name [Ashby](last_name)
  ? hair_length
  > [i can sit on it](hair_length=long)
  ? patch_tested
  deny,answer> [didnt know that was a thing](patch_tested=false)
  ? when: It needs 48 hours, so the earliest is Saturday.
  affirm,answer> [ugh fine, hat till then](when=Saturday)
- |
  salon.voucher> my nan's 80 on sunday, thought I'd treat her to [£60](amount) with you
  ? recipient_email
  > send it me to print, [kat.reeve@mail.com](recipient_email)
  ? buyer_email
  > [same place](buyer_email=kat.reeve@mail.com)
  ! A £60 voucher, both emails to kat.reeve@mail.com.
  > my brother's chipping in so bump it to [£100](amount)
  none> do you sell straighteners
- |
  faq.curly> anyone there know what to do with 4c hair
  ! Yes. Amara does braids and Luis specialises in cuts.
  salon.book> then book me [the braids person](stylist=Amara) for [cornrows](services)
  ? first_name
  > surname is [Oyelaran](last_name), first is [Bisi](first_name)
  ? when
  > [14 August](when), and a [steam treatment](services) while im there
  ? hair_length
  > [just touches my collarbone](hair_length=shoulder)
- |
  salon.book> [skin fade](services) and [beard trim](services) for [Marco](first_name)
  ? last_name
  > [Bellini](last_name)
  ? stylist
  > [anyone who can hold clippers](stylist=any)
  ? when
  > [fri](when). girlfriend says keep the beard so no [beard trim](services-)
  faq.late> if im 10 mins behind will you still take me
- |
  salon.voucher> voucher to [priya.n@zoho.in](recipient_email), bill copy to [rohit88@gmail.com](buyer_email)
  ? amount: They come in £25, £50 and £75.
  > [middle one](amount=£50) will do
  ! £50 to priya.n@zoho.in, receipt to rohit88@gmail.com.
  > for the bill use office id instead [rohit@kestrel.co](buyer_email)
  ! Done. Shall I send it?
  deny,answer> not yet, [remove her address](recipient_email=none), she may have changed it
  none> give me two minutes I am asking her
- |
  salon.book> [you did my skin test last week](patch_tested=true) so can I now get [highlights](services)
  ? first_name
  > [Siobhan](first_name)
  ? last_name
  > oh and it's [a pixie cut](hair_length=short) if that matters for price
  ? last_name
  > [Keane](last_name), was Doyle before I married
  ? stylist: Pavel is free this week, will he do?
  deny,answer> I'd rather not, [Nicole](stylist) knows my hair
- |
  faq.walk_ins> can i just turn up monday for a fringe trim
  ! Sorry, we're bookings only.
  salon.book> ok book the [fringe trim](services) for [that day](when=monday) then
  ? first_name
  > [yuki](first_name)
  ? last_name
  > [hayashi](last_name). hmm [take the service off](services=none), i might go for something drastic
  ? services
  > stuff it. [perm](services)
- |
  salon.voucher> want to give our babysitter something for your salon
  ? amount
  > we did 30 last year, go [45 pounds](amount)
  ? recipient_email
  > my receipt should come to [dfrost@outlook.com](buyer_email)
  ? recipient_email
  > [ellie_b04@icloud.com](recipient_email)
  thank,goodbye> brill thanks, ta-ra
