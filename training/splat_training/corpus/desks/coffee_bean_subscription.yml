intents:
  change-grind:
    aka: switchCoarseness
    about: changing how future bags are ground
    says: |
      change my grind to espresso | bought my own burr mill so leave them whole from now on | nothing wrong with the last bag but go coarser in future | switch to cafetiere ground
  wrong-grind-received:
    aka: groundIncorrectly
    about: a bag came ground wrongly
    says: |
      you sent the wrong grind | I get whole beans and this is powder | never changed my settings but this bag is way coarser than ordered | label says filter, I ordered espresso grind
  which-grind-for-brewer:
    aka: faq_coarseness_guide
    about: which grind suits a device
    says: |
      which grind for an Aeropress | got a moka pot for my birthday, fine or medium? | before I change anything, what coarseness does a V60 want | right grind for cold brew
  change-roast-level:
    aka: lighterOrDarker
    about: getting lighter or darker coffee
    says: |
      change my roast level | I'd like them darker going forward | keep the grind, but send light roasts | medium from now on
  roast-date:
    aka: faq_how_fresh
    about: when beans were roasted
    reply: We roast the day before posting.
    says: |
      where's the roast date | how old are the beans when they leave you | when was this dark roast actually roasted | batch 2291 made when
  switch-to-decaf:
    aka: goCaffeineFree
    about: moving to decaf
    says: |
      switch me to decaf | I'm pregnant so need the kind without the buzz | same roast but caffeine free please | decaf next time onwards
  decaf-process:
    aka: faq_how_caffeine_removed
    about: how decaf is made
    reply: We use the Swiss Water method.
    says: |
      what decaf process do you use | are solvents involved in taking the caffeine out | might switch, but how is it decaffeinated | swiss water or CO2
  switch-to-pods:
    aka: capsulesInstead
    about: receiving capsules
    says: |
      switch to pods | ditched the French press for a Nespresso so bags are no use | no more grinding, send capsules | pods instead pls
  pod-compatibility:
    aka: faq_capsule_machines
    about: which machines take the pods
    says: |
      are your pods compatible with Vertuo | will they go in a Dolce Gusto | before switching, which machines take your capsules | keurig ok?
  pod-recycling:
    aka: faq_used_capsules
    about: disposing of pods
    says: |
      how do I recycle pods | got a jar of spent little aluminium cups, what now | are the capsules compatible with home compost | used pod return bag
  increase-frequency:
    aka: deliverMoreOften
    about: shorter gaps between bags
    says: |
      increase my frequency | monthly isn't cutting it, go fortnightly | same bag size but more often | weekly instead of every 2
  decrease-frequency:
    aka: deliverLessOften
    about: longer gaps between bags
    says: |
      decrease the frequency | it's piling up in the cupboard, space them out more | not cancelling but every six weeks rather than three | less often pls
  change-bag-size:
    aka: gramsPerShipment
    about: a bigger or smaller bag
    says: |
      change my bag size | make it a kilo each time | frequency's fine but 250g is too little | go down to the small pouch
  ship-next-bag-now:
    aka: runningOutRush
    about: bringing one shipment forward
    says: |
      ship my next bag now | down to my last scoop, help | keep the usual frequency but send this one today | out of coffee!!
  delay-next-bag:
    aka: pushBackOnce
    about: postponing one shipment
    says: |
      delay my next bag | away till the 20th so hold this one until then | don't ship Monday, a week later just this once | snooze 10 days
  bag-not-arrived:
    aka: coffeeLostInPost
    about: a shipment has not come
    says: |
      my bag hasn't arrived | dispatched eight days back and nothing through the letterbox | I didn't delay it so where's my coffee | march beans never came
  bag-split-open:
    aka: tornPouch
    about: the packaging burst
    says: |
      the bag split open | beans rattling loose all round the envelope | it arrived but the seal had burst | torn pouch
  coffee-tastes-stale:
    aka: flatOldFlavour
    about: the coffee seems old
    says: |
      this coffee tastes stale | no aroma at all, like cardboard | roast date is recent yet it tastes months old | flat and musty, zero bloom
  coffee-tastes-bitter:
    aka: harshBrewHelp
    about: fixing a bitter cup
    says: |
      my coffee tastes bitter | every cup is harsh and burnt, what am I doing wrong | not sour, the opposite, really acrid | over extracted?
  coffee-tastes-sour:
    aka: acidicBrewHelp
    about: fixing a sour cup
    says: |
      it tastes sour | my shots are like sucking a lemon | no bitterness, just horribly sharp and tangy | too acidic help
  brew-ratio:
    aka: faq_how_many_scoops
    about: how much coffee to water
    reply: Use 60g of coffee per litre.
    says: |
      what brew ratio do you suggest | how many spoons for two mugs | grind's sorted, now how many grams per 500ml | dose for a Chemex
  storing-beans:
    aka: faq_keep_fresh
    about: keeping coffee fresh
    says: |
      how should I store beans | fridge, freezer or cupboard | best way to stop an open bag going stale | airtight tin ok?
  bean-origin:
    aka: faq_where_grown
    about: where the coffee is grown
    says: |
      what's the origin of these beans | which country is this month's from | where's the farm behind the house roast | Huila or Nariño?
  farmer-pay:
    aka: faq_ethical_trade
    about: how growers are paid
    says: |
      what do you pay farmers | do the growers get a decent deal | whatever the origin, is it Fairtrade | ethically traded?
  never-send-this-coffee-again:
    aka: excludeFromRotation
    about: excluding one coffee
    says: |
      never send this coffee again | the Sumatran wasn't for me, strike it off | keep the subscription going but ban that smoky one | no more Kenya AA
  reorder-favourite-coffee:
    aka: thatOneAgain
    about: getting a past coffee again
    says: |
      reorder my favourite | February's Ethiopian was gorgeous, any chance of more | send that Guatemalan again | another bag of La Palma
  buy-gift-subscription:
    aka: presentForSomeone
    about: giving a subscription
    says: |
      buy a gift subscription | Dad's turning 60 and I'd love him to get three months of beans | want to pay for a plan my friend can redeem | 6 month present for my boss
  redeem-gift-subscription:
    aka: activatePresentCode
    about: starting a received gift
    says: |
      redeem my gift | my sister gave me a card with a code on it | someone bought me a subscription, how do I start it | activate XMAS-77KD
unsupported: |
  do you do tea | my espresso machine leaks | barista courses? | wholesale for my cafe | update my email address | can I tour the roastery
