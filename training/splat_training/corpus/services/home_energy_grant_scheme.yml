intents:
  apply-for-grant:
    aka: warm_homes_application | checkAndApply
    about: Apply for a grant to make a home warmer
    form: home_type built heating measures income bills on_benefits
    reply: You look eligible. A surveyor will be in touch.
    says: |
      my house is freezing and I heard there's funding | I'd like to put in for the scheme | can we get help with upgrades, I'd have to look up our income
      I want {measures} for my {home_type} | {home_type} built {built}, heated by {heating} | we earn {income} a year and {bills} a month goes on energy
      Hello, I'm in a {home_type} with only {heating} and it's costing me {bills} a month, is there any chance of {measures}
      [I get Pension Credit](on_benefits=true) and would like to apply for {measures} | our place went up {built} and has never had {measures}, can we apply
      household income {income}, [we don't claim anything](on_benefits=false), after a grant | sick of relying on {heating}, sign me up
      on {income} a year I can't afford {measures} myself, so I'm applying
  report-bad-installation:
    aka: workmanship_complaint | installFault
    about: Complain about work done under the scheme
    form: installer measures finished impact fault
    reply: We'll arrange an independent inspection.
    says: |
      the grant work has gone wrong | your contractors made a mess of my house | I want to complain about the firm you sent, I forget their name | it's been nothing but trouble since the job was done
      {installer} botched our {measures} | work finished {finished} and there's already a {impact} problem | complaint about {installer}
      We had {measures} put in by {installer}, they left {finished}, and [we've had to move out](impact=serious) | {impact} fault with the {measures}
      [it only looks untidy](impact=cosmetic) but I'd like {installer} to come back | not happy with the {measures} fitted {finished} | Problem with the work. {fault}
  application-status:
    aka: where_is_my_grant
    about: Ask about an application
    reply: Decisions take about six weeks.
    says: have I been accepted | the surveyor came and then silence | how far along is mine | when will I hear | am I still on the list | has the funding been signed off | did my form arrive
  withdraw-application:
    aka: pull_out
    about: Withdraw an application
    reply: Your application is closed.
    says: we're selling so count us out | I can't face the upheaval, cancel it | we've paid for it ourselves now | give my place to someone else | I've changed my mind about the whole thing | tell the surveyor not to come, ever | take my name off
  do-i-repay:
    aka: faq_strings_attached
    about: Whether the grant must be repaid
    reply: It is a grant, not a loan. There is nothing to repay.
    says: what's the catch | is it really free | is this a loan | do you put a charge on the house | will I owe anything if I move | do I have to chip in | does it come out of my estate
slots:
  home_type:
    kind: text
    aka: property_type
    about: kind of home
    asks: What kind of home is it? | What type of property do you live in?
    values: mid terrace | semi | detached bungalow | top floor flat | stone cottage | park home | maisonette | converted chapel | two up two down | farmhouse | tenement flat | prefab | townhouse | basement flat | back-to-back | barn conversion
    says: it's a {} | I live in a {} | we have a {} | the property is a {}
    answers: next door's a villa but ours is a {} | just a little {} | the agent called it a {}
    changes: it's a {}, not a {old} | change the property type to {}
  built:
    kind: text
    aka: construction_period
    about: when the home was built
    asks: When was it built? | Roughly how old is the property?
    values: in 1935 | before the war | in the sixties | around 1900 | in Victorian times | about forty years ago | in the late 80s | in 2002 | just after the war | in the 1700s | between the wars | over a century ago | in 1974 | in the early nineties | circa 1850 | at the turn of the millennium
    says: it was built {} | the house went up {} | it was put up {} | constructed {}
    answers: the extension's from 2010 but the rest was built {} | I'm told {} | at a guess, {}
    changes: it was built {}, not {old} | the deeds say it went up {}
  heating:
    kind: text
    aka: current_heating
    about: how the home is heated now
    asks: How do you heat it now? | What heating have you got?
    values: storage heaters | an old gas boiler | oil | a coal fire | plug-in radiators | bottled gas | a back boiler | a Worcester combi | warm air vents | a two bar fire | LPG | electric panels | a communal system | a Baxi Bermuda | fan heaters | paraffin
    says: we heat it with {} | at present we rely on {} | the heating is {} | all I have for warmth is {}
    answers: the Aga packed up so {} | {}, when I dare put it on | only {}
    changes: we heat with {}, not {old} | current heating should say {}
  measures:
    kind: list
    aka: upgrades
    about: improvements concerned
    asks: Which improvements? | What work is this about?
    values: loft insulation | double glazing | cavity wall filling | draught proofing | solar panels | underfloor insulation | heating controls | external cladding | new doors | battery storage | extractor fans | pipe lagging
    says: it's for {} | the work is {} | put down {} | I'm asking about {}
    answers: not a heat pump, just {} | {} I think it's called | mainly {}
    changes: add {} | include {} as well | take off {old} | forget the {old} | {} rather than {old}
  income:
    kind: money
    range: 9000 42000
    aka: annual_income
    about: yearly household income
    asks: What's your yearly household income? | How much comes in a year?
    says: we earn {} a year | our income is {} | I live on {} a year | between us we make {}
    answers: it was £50,000 before I retired, now {} | before tax, {} | somewhere around {}
    changes: income is {}, not {old} | I checked my P60 and we earn {}
  bills:
    kind: money
    range: 80 480
    aka: monthly_energy_cost
    about: monthly energy spending
    asks: What do you spend on energy a month? | How much are your monthly bills?
    says: bills are {} a month | I spend {} monthly on energy | the direct debit is {} | {} a month goes in the meter
    answers: in summer £60 but usually {} | {}, it's daylight robbery | averaged out, {}
    changes: the bills are {}, not {old} | my direct debit has just changed to {}
  on_benefits:
    kind: bool
    aka: means_tested
    about: whether anyone gets a means-tested benefit
    asks: Does anyone get a means-tested benefit? | Are you on any benefits?
    implies:
      true: I'm on Universal Credit | we couldn't manage without Housing Benefit | my wife gets income support | the DWP tops up my wages
      false: never claimed a penny | we're just over the limit for everything | happily I came off benefits last year | wages only
  installer:
    kind: text
    aka: contractor
    about: firm that did the work
    asks: Which firm did the work? | Who was the installer?
    values: Cosy Homes Ltd | EcoWrap | Warmfront | J Platt and Son | Green Deal Direct | Snug | Northern Retrofit | Everwarm | Keep It In | Thermabead | A1 Energy | Brightside | Zero Hero | Pennine Contracts | Kelvara | Home Comforts
    says: the firm was {} | it was done by {} | you sent {} | the van said {}
    answers: Wates did the survey but {} did the job | some outfit called {} | {}, I've got their card here
    changes: the firm was {}, not {old} | the paperwork says the installer is {}
  finished:
    kind: date
    aka: completion_date
    about: day the work was finished
    asks: When was the work finished? | What day did they complete it?
    says: they finished {} | it was signed off {} | the job ended {} | they packed up {}
    answers: they started on the 3rd and finished {} | {}, if you can call it finished | I think {}
    changes: they finished {}, not {old} | completion was {} actually
  impact:
    kind: choice
    aka: severity
    about: how bad the problem is
    asks: How bad is it? | Is it cosmetic, moderate or serious?
    values:
      cosmetic: cosmetic | minor | superficial
      moderate: moderate | middling | medium
      serious: serious | dangerous | major
    implies:
      cosmetic: it all works, it's just ugly | a lick of paint would hide it | no harm done apart from looks | only an eyesore
      moderate: we can live here but it doesn't work properly | more than looks, though nobody's at risk | a daily nuisance | not unsafe, just not doing its job
      serious: I'm afraid the ceiling will come down | it's not safe for the children | the electrician told us to leave | it's put my husband in hospital
    says: it's {} | the problem is {} | I'd call it a {} fault | the damage is {}
    answers: to my mind it's {} | my son says {} | fairly {}
    changes: it's {} now, not {old} | record the fault as {}
  fault:
    kind: free
    aka: complaint_details
    about: what is wrong with the work
    asks: What's wrong with the work? | Please describe the problem.
    values: |
      Black mould appeared in both bedrooms within 6 weeks. We never had damp before.
      they drilled through a pipe and covered it with tape
      The foreman, Lee, promised to come back on 12 November. I've rung nine times.
      it's colder now than before they started
      They did the front and not the back. The certificate says the whole house.
      there's a gap you can get your hand in and the rain comes straight through
      A ladder went through the porch roof. I've been quoted £650 to mend it.
      nobody showed me how to work any of it and the manual is in German
    says: the trouble is {} | what's wrong is {} | tell the inspector {} | my complaint is {}
remarks: I'm wearing 3 jumpers | Martin Lewis mentioned you | we moved up from Luton | it was minus 6 on Tuesday | my neighbour Pauline had hers done | I'll be 80 in June
unsupported: switch my energy supplier | submit a meter reading | is there a grant for a new kitchen | I've got a power cut | my firm wants to join as a contractor | where's my winter fuel payment
