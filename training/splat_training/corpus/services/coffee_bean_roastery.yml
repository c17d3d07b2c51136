intents:
  buyBeans:
    aka: order_coffee | shop
    about: order bags of coffee
    form: coffee bags grind decaf
    reply: We'll roast it fresh and ship it.
    says: |
      down to my last scoop | need more coffee | hook me up with some beans | wanna order
      {bags} bags of {coffee} | {coffee}, {grind} pls | can i get {coffee} [for my french press](grind=coarse) | {bags} bags, [no caffeine](decaf=true) | send {bags} of the {coffee}, {grind} | restock me on {coffee}
  wholesaleInquiry:
    aka: trade_account | b2b
    about: a business wants to be supplied
    form: biz kilos contact_email
    reply: Our trade team will email you.
    says: |
      opening a cafe and need a supplier | do you do trade prices | we'd like to serve your stuff at our hotel | bulk account?
      {biz} is looking for a roaster | we go through {kilos} kg a week | wholesale list to {contact_email} | supply {biz} with {kilos} kilos weekly? | buyer at {biz} here, reach me at {contact_email} | trade rate on {kilos}kg
  howToBrew:
    aka: brew_tips
    about: brewing advice
    reply: Start with 60 grams per liter, just off the boil.
    says: |
      mine keeps coming out sour | what ratio do you use | how hot should the water be | v60 recipe? | how many spoons per cup | why's it so bitter when i make it | how long to steep
  howFresh:
    aka: roast_date
    about: how recently coffee is roasted
    reply: Bags ship within two days of roasting.
    says: |
      when was it roasted | does it sit in a warehouse | roast to order? | how old are the beans when they ship | is there a date on the bag | which days do you roast | will it be fresh
  sourcing:
    aka: ethics
    about: how growers are treated and paid
    reply: We buy direct and pay above Fairtrade rates.
    says: |
      are farmers paid properly | fair trade? | who grows this | do you visit the farms | any child labor in your chain | is it ethically bought | direct trade or brokers
  bagDamaged:
    aka: split_bag
    about: the bag arrived open
    reply: Sorry, a new bag is on us.
    says: |
      beans loose all over the mailer | bag was split | seal was already open | valve ripped off | grounds leaking everywhere | there's a hole in the pouch | package burst in the mailbox
slots:
  coffee:
    kind: text
    aka: blend
    about: which coffee
    values: house blend | Yirgacheffe | Huila | Night Owl | Sumatra Mandheling | Kenya AA | breakfast blend | Santos | Antigua | holiday roast | peaberry
    asks: Which coffee? | What are you drinking this time?
    says: |
      the {} | i'll have {} | {} is my go-to | let's try {}
  bags:
    kind: number
    range: 2 10
    aka: qty
    about: number of bags
    asks: How many bags? | How much do you want?
    says: |
      {} bags | {} pouches | send {} packs | i'll take {} bags
  kilos:
    kind: number
    range: 5 90
    aka: weekly_kg
    about: weekly volume in kilos
    asks: How many kilos a week? | What's your volume?
    says: |
      {} kg a week | we use {} kilos | about {}kg weekly | volume's {} kilos
  grind:
    kind: choice
    aka: grindSize
    about: how it is ground
    asks: Which grind? | How do you brew?
    values:
      whole: whole bean | unground
      fine: fine | finely ground
      coarse: coarse | coarsely ground
    implies:
      whole: i have my own grinder | i mill it at home
      fine: it's for an espresso machine | like powder
      coarse: i make cold brew | using a cafetiere
    says: |
      {} please | i need it {} | grind should be {} | ship it {}
  decaf:
    kind: bool
    aka: caffeine_free
    about: whether decaf is wanted
    asks: Decaf? | Want the caffeine taken out?
    implies:
      true: decaf for me | doctor said no caffeine | i drink it at bedtime and need to sleep | the unleaded version
      false: full caffeine | i need the kick | never decaf | it has to wake me up
  biz:
    kind: company
    aka: businessName
    about: name of the business
    asks: Business name? | Who are you buying for?
    says: |
      we're {} | i run {} | account for {} | i work at {}
  contact_email:
    kind: email
    aka: mail
    about: email for the price list
    asks: Contact email? | Where do we send prices?
    says: |
      email {} | i'm on {} | send it over to {} | reply to {}
