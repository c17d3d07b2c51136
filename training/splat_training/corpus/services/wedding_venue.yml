intents:
  check_date:
    aka: wedding_enquiry | hold_date
    about: Couple asks to hold a wedding at the venue.
    form: partner_one partner_two big_day guests space ceremony_onsite budget
    reply: We've put a courtesy hold on that date.
    says: |
      we just got engaged!! | looking for somewhere to tie the knot | want to get married at your place | she said yes, now we need a venue
      is {big_day} open for {guests} guests | the {space} on {big_day}? | I'm {partner_one}, marrying {partner_two} | wedding for {guests}, we have {budget} | [reception only](ceremony_onsite=false) in the {space} | could we say I do on {big_day} [under the open sky](space=garden)
  book_tasting:
    aka: menu_tasting
    about: Couple wants to sample the menu.
    form: partner_one tasting_day dishes
    reply: The chef will expect you.
    says: |
      can we try the food first | schedule a tasting | we can't pick entrees without eating them | when do we get to sample the menu
      tasting on {tasting_day} | we'd love to try the {dishes} | can chef make us {dishes} on {tasting_day} | {partner_one} here, need to sample dinner before {big_day} | could we taste things {tasting_day}, wedding's {big_day} | want a bite of the {dishes} before we commit
  update_headcount:
    aka: final_numbers
    about: Couple changes the guest count.
    form: big_day guests
    reply: Your count is updated.
    says: |
      our numbers changed | RSVPs are in | a bunch of cousins dropped out | mom invited more people ugh
      we're now at {guests} | final count {guests} for {big_day} | bump {big_day} up to {guests} | {partner_one} and {partner_two} are down to {guests} | make it {guests} plates | fewer chairs needed in the {space}
  faq_rain_plan:
    aka: bad_weather
    about: What happens in bad weather.
    reply: We move you indoors at no charge.
    says: |
      what if it rains | is there a plan B for storms | do you have a tent just in case | forecast looks awful | when do we decide to go inside | any cover if it pours | weather backup?
  faq_outside_vendors:
    aka: byo
    about: Bringing your own suppliers.
    reply: Licensed outside vendors are welcome.
    says: |
      can we bring our own caterer | must we use your DJ | corkage fee? | my aunt wants to bake the cake | are food trucks allowed | are we tied to your vendor list | can we supply the wine
  faq_curfew:
    aka: end_time
    about: How late the party can run.
    reply: Music ends at 11 and guests leave by midnight.
    says: |
      how late can we party | when does the music stop | noise curfew? | can we go past midnight | when's last call | what time do you kick us out | can the band play till one
slots:
  partner_one:
    kind: person
    aka: contact_name
    about: The person enquiring.
    asks: Your name? | Who am I speaking with?
    says: |
      I'm {} | my name is {} | this is {} | put me down as {}
  partner_two:
    kind: person
    aka: fiance
    about: The person they are marrying.
    asks: Your partner's name? | Who's the lucky one?
    says: |
      marrying {} | my fiance is {} | engaged to {} | my other half is {}
  big_day:
    kind: date
    aka: wedding_date
    about: Date of the wedding.
    asks: When's the big day? | What's the wedding date?
    says: |
      wedding is {} | we're getting married {} | big day's {} | saying our vows {}
  tasting_day:
    kind: date
    aka: tasting_dt
    about: Date of the tasting.
    asks: Which day for the tasting? | When can you come eat?
    says: |
      tasting {} | we can come try it {} | sample on {} | free to meet the chef {}
  guests:
    kind: number
    range: 20 300
    aka: pax
    about: Guest count.
    asks: How many guests? | How big is the crowd?
    says: |
      {} guests | inviting {} | {} people | headcount {}
  space:
    kind: choice
    aka: room
    about: Part of the venue.
    asks: Barn, ballroom or garden? | Which setting do you like?
    values:
      barn: barn | old barn
      ballroom: ballroom | grand hall
      garden: garden | lawn
    implies:
      barn: rustic with beams and hay | the farm style building
      ballroom: chandeliers and marble | the formal black tie room
      garden: outdoors | out among the trees
    says: |
      in the {} | we love the {} | the {} please | set on the {}
  ceremony_onsite:
    kind: bool
    aka: withCeremony
    about: Whether the ceremony is at the venue too.
    asks: Will the ceremony be here too? | Are you saying your vows with us?
    implies:
      true: ceremony there too | everything in one place | we'll need an aisle and an arch | our officiant is coming to you
      false: reception only | we're marrying at church first | courthouse earlier that day | just the party
  budget:
    kind: money
    range: 4000 50000
    aka: spend
    about: Total budget.
    asks: What's your budget? | How much do you plan to spend?
    says: |
      budget's {} | we've saved {} | under {} | {} tops
  dishes:
    kind: list
    aka: menu_items
    about: Dishes to sample.
    asks: Which dishes? | What should chef prepare?
    values: short rib | salmon | mushroom risotto | crab cakes | roast chicken | lemon tart | lamb chops | butternut ravioli
    says: |
      we'd try the {} | serve us {} | curious about the {} | shortlist is {}
