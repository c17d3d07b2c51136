join_sports_club:
  says: |
    {applicant} for {sport}, {level}, proposed by {proposer}
    {proposer} said I should join. I've played {sport} for {experience}.
    {tier} membership for {party} please
    Used to be at {previous_club}, I'd call myself {level}
    is there room for {party} in the {sport} section? [We're both drawing our pensions](tier=senior)
    I'm {applicant}, {experience} with {previous_club}
    not tennis, {sport}, and I'm {level}
    I should like to put forward {applicant}. Yours, {proposer}
    [still at uni](tier=student), {level}, {experience} of {sport}
    {party}, transferring from {previous_club}
    what's the {tier} rate if {proposer} vouches for me
    {applicant} {tier} {sport}
    We moved here in 2021 and miss {previous_club}. It'd be {party}.
    only had {experience} at it, name's {applicant}
  slots:
    applicant: {kind: person, about: person joining, asks: "Who is joining?"}
    proposer: {kind: person, aka: sponsor, about: member who recommends them, asks: "Who proposes you?"}
    sport: {kind: text, about: the game, asks: "Which sport?", values: "lawn bowls | croquet | badminton | field hockey | archery | netball | curling | walking football"}
    level: {kind: text, about: playing standard, asks: "What standard?", values: "rusty | intermediate | fairly competitive | county standard | hopeless | advanced | average | very keen but new"}
    experience: {kind: text, about: time played, asks: "How long have you played?", values: "two seasons | ten years | 6 months | a summer | 25 years | a term | three winters | a few weeks"}
    previous_club: {kind: text, about: former club, asks: "Your last club?", values: "Old Boys United | Harrow Town | the Wanderers | Ladies of the Lake | east end eagles | Railway Athletic | St Luke's | Over the Hill Gang"}
    party: {kind: text, about: how many are joining, asks: "How many of you?", values: "two of us | me and my wife | a couple | the pair of us | my husband and me | 2 adults | both of us | me plus one"}
    tier: {kind: choice, about: membership class, asks: "Which membership?", values: {full: "full | standard", student: "student", senior: "senior | over-65s"}}
change_regular_donation:
  says: |
    Up my gift from {old_amount} to {new_amount} {frequency}
    {new_amount} is all I can do now, was {old_amount}
    send it to {appeal} in memory of {honouree}
    Supporter {supporter_id}. [I pay UK tax so claim the extra](gift_aid=true) from {start}.
    I'd like it spent on {cause} and taken {frequency}
    Your leaflet asked for £50; I'll give {new_amount} to {appeal}
    {supporter_id} {new_amount} {frequency} from {start}
    {honouree} always cared about {cause}, so put my {old_amount} there
    [I've stopped paying tax](gift_aid=false), but carry on with {appeal}
    Could the {old_amount} I give become {new_amount} on {start}?
    does {appeal} fund {cause}? I'd give {frequency}
    dedicate it to {honouree}, my ref is {supporter_id}
    From {start} kindly direct everything to {appeal}, [Gift Aided](gift_aid=true).
    {cause} rather than admin please, {new_amount}, for {honouree}
  slots:
    old_amount: {kind: money, range: 3 60, about: present gift, asks: "What do you give now?"}
    new_amount: {kind: money, range: 3 80, about: gift wanted, asks: "What will you give?"}
    frequency: {kind: text, about: how often, asks: "How often?", values: "monthly | quarterly | once a year | weekly | every Christmas | twice yearly | each payday | every other month"}
    appeal: {kind: text, aka: campaign, about: named appeal, asks: "Which appeal?", values: "No One Sleeps Outside | Light Up a Life | the roof fund | Every Drop Counts | a bed for the night | Give a Dog a Home | Winter Warmth 2025 | Send a Child to School"}
    cause: {kind: text, about: area of work, asks: "For what work?", values: "clean water | research | hospice nursing | hedgehog rescue | literacy | refugee families | tree planting | mental health"}
    honouree: {kind: person, about: person remembered, asks: "In whose memory?"}
    supporter_id: {kind: code, about: supporter number, asks: "Supporter number?", values: "S%%%%%% | ??-%%%%"}
    start: {kind: date, about: when the change applies, asks: "From when?"}
    gift_aid: {kind: bool, about: whether tax can be reclaimed, asks: "Add Gift Aid?"}
apply_to_volunteer:
  says: |
    I'd like to be a {role} at {branch}, {availability}
    Retired {occupation}, can give {hours}, good at {skills}
    {role}, {hours}, from {start}
    [I've my own car](drives=true) and I'm free {availability}
    does {branch} need anyone for {skills}? {referee} will vouch for me
    I work as a {occupation} but fancy being a {role}
    Did 3 years with Oxfam, ask {referee}. Could begin {start}.
    {availability} only, [I'd be coming by bus](drives=false) to {branch}
    {skills}, that's what I can offer, about {hours}
    Please consider me for {role} from {start}; {referee} can supply a reference.
    {occupation} by trade, {branch} is closest
    is {hours} enough for a {role}
    could start {start}, {availability}, [full licence](drives=true)
    {referee} knew me as a {occupation} and can speak to my {skills}
  slots:
    role: {kind: text, about: volunteer position wanted, asks: "Which role?", values: "befriender | shop assistant | dog walker | trustee | tour guide | kitchen helper | reading mentor | marshal"}
    occupation: {kind: text, about: paid job now or before, asks: "What is your job?", values: "teacher | plumber | district nurse | lorry driver | solicitor | chef | civil servant | web developer"}
    branch: {kind: text, about: site to volunteer at, asks: "Which branch?", values: "the High Street shop | Hope House | head office | the northern depot | St Giles | the drop-in centre | Willow Lodge | the warehouse"}
    availability: {kind: text, about: when they are free, asks: "When are you free?", values: "weekday mornings | Saturdays | evenings | in term time | most afternoons | alternate weekends | over the summer | Tuesdays and Thursdays"}
    hours: {kind: text, aka: commitment, about: time offered, asks: "How much time?", values: "3 hours a week | a day a month | two shifts | half a day | 10 hrs | an hour or two | 7.5 hours | a couple of days"}
    skills: {kind: list, about: abilities, asks: "Your skills?", values: "first aid | bookkeeping | sewing | sign language | DIY | photography | cooking"}
    referee: {kind: person, about: who gives a reference, asks: "Your referee?"}
    start: {kind: date, about: first day, asks: "When can you start?"}
    drives: {kind: bool, about: whether they drive, asks: "Do you drive?"}
register_fundraiser:
  says: |
    {team_name} are doing a {distance} {activity} on {event_date}
    Title the page {page_title}, goal {target}
    We've {raised} already towards {target}
    {activity} up at {venue}, [send us collecting buckets](pack=true)
    {page_title} is the page and {team_name} is us
    hoping for {target} from {distance} round {venue}
    I turn 40 this year so I'm doing a {activity}, call it {page_title}
    {team_name} {venue} {event_date}
    Set the bar at {target} and add the {raised} I got in cash.
    [don't need any posters](pack=false), just put {page_title} live before {event_date}
    sign {team_name} up for {distance}
    We have collected {raised} for our {activity} at {venue}.
    not a bake sale this time, a {distance} {activity}. [A kit would be great](pack=true)
    why does {page_title} not show our {raised}
  slots:
    page_title: {kind: text, about: heading of the fundraising page, asks: "What is the page called?", values: "Miles for Mum | one step at a time | Dave Does Something Stupid | Doing It for Ellie | sore feet for a good cause | From Couch to Coast | Never Again | All the Way Home"}
    team_name: {kind: text, about: name of the team, asks: "Your team name?", values: "The Blister Sisters | accounts payable | Slow and Steady | Class of 99 | Dads on Tour | the night shift | Worst Pace Scenario | Team Biscuit"}
    activity: {kind: text, about: the challenge, asks: "What are you doing?", values: "sponsored walk | fun run | pram push | hike | relay | barefoot trek | night march | three-legged race"}
    distance: {kind: text, about: how far, asks: "How far?", values: "10k | 26.2 miles | five miles | 50 km | 13.1 mi | 100 laps | 3000 metres | twenty kilometres"}
    venue: {kind: text, about: where it happens, asks: "Where?", values: "Hyde Park | Ben Nevis | Rutland Water | the racecourse | Table Mountain | the school field | Hadrian's Wall | Lake Taupo"}
    target: {kind: money, range: 300 5000, about: sum hoped for, asks: "Your target?"}
    raised: {kind: money, range: 20 400, about: sum collected so far, asks: "Raised so far?"}
    event_date: {kind: date, about: day of the event, asks: "When is it?"}
    pack: {kind: bool, about: whether materials should be sent, asks: "Want a fundraising pack?"}
donate_furniture:
  says: |
    {condition} {material} {item} to give away, {postcode}
    Would you take a {brand} {item}? It's {width} wide.
    We're on the {floor} and could have it ready {pickup_date}
    {item} plus {extras}, [fire label's still on](fire_label=true)
    Paid 800 for it at {brand}, {material}, {condition}
    collect {pickup_date} {postcode} {floor}
    The {item} measures {width} so it's a two-man job from the {floor}
    got {extras} too if the van's near {postcode}
    [the safety tag was cut off](fire_label=false) but the {item} is {condition}
    I should like to donate my late aunt's {material} {item} on {pickup_date}.
    {brand}, {width}, {condition}
    the bed's gone, there's only the {item} and {extras}
    is {material} any use to you? {width} across, from {brand}
    {extras} waiting on the {floor}, come {pickup_date}
  slots:
    item: {kind: text, aka: item_type, about: main piece of furniture, asks: "What are you donating?", values: "sofa | wardrobe | dining table | chest of drawers | rocking chair | sideboard | bookcase | futon"}
    material: {kind: text, about: what it is made of, asks: "Made of what?", values: "pine | solid oak | leather | wicker | teak | velvet | walnut veneer | bamboo"}
    brand: {kind: text, about: maker or shop, asks: "Which brand?", values: "IKEA | Ercol | John Lewis | G Plan | habitat | Crate and Barrel | Next | Laura Ashley"}
    condition: {kind: text, about: its state, asks: "What condition?", values: "nearly new | a bit scuffed | immaculate | well used | faded | unused | slightly wobbly | sturdy"}
    width: {kind: text, about: its width, asks: "How wide?", values: "180 cm | six feet | 1.2 m | 54 inches | 900mm | 4ft 6 | two metres | 75cm"}
    floor: {kind: text, about: storey it is on, asks: "Which floor?", values: "ground floor | third floor | top floor | 2nd storey | mezzanine | 11th floor | lower ground | first floor"}
    extras: {kind: list, about: smaller goods, asks: "Anything else?", values: "curtains | two lamps | crockery | a mirror | bedding | some toys"}
    postcode: {kind: postcode, about: collection postcode, asks: "Your postcode?"}
    pickup_date: {kind: date, about: collection day, asks: "When can we collect?"}
    fire_label: {kind: bool, about: whether the fire label is attached, asks: "Has it a fire label?"}
apply_community_grant:
  says: |
    {org_name} seeks {requested} for {project_title}
    It costs {total_cost} all in and we're asking you for {requested}
    {project_title} will help {beneficiaries} across {region} for {duration}
    {requested} of a {total_cost} budget, to cover {costs}
    We're {org_name}, [on the charity register](registered=true), working with {beneficiaries}
    can {costs} be funded for {duration}
    The lottery gave us £2,000 in 2022. Now {project_title} needs {requested} from you.
    {region}, {beneficiaries}, {duration} pilot
    [just a bunch of neighbours, nothing official](registered=false), known as {org_name}
    Is {region} eligible? The whole of {project_title} comes to {total_cost}.
    {costs} for {beneficiaries}, {requested} would do it
    On behalf of {org_name} of {region} I enclose {project_title}.
    running it for {duration} adds up to {total_cost}, mostly {costs}
    {project_title} by {org_name}, [we have a charity number](registered=true)
  slots:
    org_name: {kind: text, about: group applying, asks: "Your organisation?", values: "Friends of the Old Mill | Men in Sheds | mums on the move | Eastside Youth Trust | Grow Together | The Tuesday Club | Hands Across the Estate | Open Door"}
    project_title: {kind: text, about: name of the project, asks: "The project's name?", values: "Soup and a Chat | mend it don't end it | A Place to Be | Getting Online at Eighty | Kick About | Stories from Our Street | warm room wednesdays | Back on Your Feet"}
    beneficiaries: {kind: text, aka: audience, about: who benefits, asks: "Who will it help?", values: "young carers | isolated pensioners | veterans | new arrivals | single parents | deaf teenagers | rough sleepers | under-fives"}
    region: {kind: text, about: area served, asks: "Which area?", values: "South Devon | the Black Country | Tyne and Wear | northern Ontario | Argyll | Otago | New Mexico | the Valleys"}
    duration: {kind: text, about: project length, asks: "How long will it run?", values: "12 weeks | a year | six months | two terms | 3 years | one winter | eighteen months | 40 days"}
    requested: {kind: money, range: 250 5000, about: grant asked for, asks: "How much do you want?"}
    total_cost: {kind: money, range: 5000 20000, about: whole project cost, asks: "The total cost?"}
    costs: {kind: list, about: what the money buys, asks: "What will it pay for?", values: "hall hire | tools | staff time | transport | laptops | refreshments | printing"}
    registered: {kind: bool, about: whether a registered charity, asks: "Are you registered?"}
request_food_parcel:
  says: |
    Parcel for {household}, {diet}, {needed_by}
    {referrer} gave me voucher {voucher}
    we've only got a {cooking} and we're out of {essentials}
    [I can't get out of the house](fulfilment=delivery), it's {household}, enough for {duration} please
    {voucher} {fulfilment} {needed_by}
    Down to my last £4. Can you do {diet} by {needed_by}?
    Sent by {referrer}: {household} with nothing but a {cooking}
    could you add {essentials}? [I'll walk down for it](fulfilment=collection) {needed_by}
    {diet} if possible, things I can do in a {cooking}
    It has to last {household} {duration}.
    not vegan, {diet}, and some {essentials}, code {voucher}
    {referrer} said you offer {fulfilment}
    just need tiding over for {duration} from {needed_by}
    I was told by {referrer} to ask for {duration} of {diet} food and {essentials}.
  slots:
    household: {kind: text, about: how many to feed, asks: "How many people?", values: "just me | me and two kids | four of us | a family of six | two adults | three people | myself and a toddler | the five of us"}
    diet: {kind: text, about: dietary need, asks: "Any dietary needs?", values: "halal | vegetarian | gluten free | kosher | dairy-free | low salt | nut free | pescatarian"}
    cooking: {kind: text, aka: facilities, about: what they can cook with, asks: "What can you cook on?", values: "kettle | microwave | slow cooker | camping stove | toaster oven | single hob | rice cooker | hot plate"}
    essentials: {kind: list, about: non-food goods, asks: "Any essentials?", values: "nappies | toothpaste | loo roll | washing powder | sanitary pads | shampoo"}
    referrer: {kind: text, about: who referred them, asks: "Who referred you?", values: "my GP | the job centre | the school | our health visitor | Citizens Advice | my housing officer | the vicar | social services"}
    duration: {kind: text, about: how long it must last, asks: "For how long?", values: "three days | a week | 5 days | a fortnight | ten days | a weekend | 2 weeks | four nights"}
    voucher: {kind: code, about: referral code, asks: "Voucher code?", values: "?-%%%%%% | FB%%%%"}
    needed_by: {kind: date, about: day it is needed, asks: "When do you need it?"}
    fulfilment: {kind: choice, about: how it reaches them, asks: "Delivery or collection?", values: {delivery: "delivery | drop-off", collection: "collection | pickup"}}
submit_agm_motion:
  says: |
    {mover} moves {motion}, seconded by {seconder}
    {seconder} is backing {mover} on rule {rule_no}
    Please table {motion} for {meeting_date}, I'll need {speaking_time}
    it amends {rule_no} and affects the {committee}. [Votes on paper, in private](ballot=secret).
    {motion}, {ballot}, {meeting_date}
    Unlike Brian's effort in 2019, {motion} has the support of the {committee}
    can {mover} have {speaking_time} to present it on {meeting_date}
    I'll second that, {seconder}, and I ask for a {ballot}
    {rule_no} is out of date, hence {motion}
    The {committee} requests {speaking_time} on clause {rule_no}.
    [just put your hands up](ballot=open), it won't take {speaking_time}
    from {mover}, for the {committee}: {motion}
    is it too late for {meeting_date}? I've got {seconder} as my second
    add {motion} to the agenda under {mover}'s name
  slots:
    motion: {kind: text, about: title of the motion, asks: "The motion's title?", values: "Let Dogs in the Clubhouse | scrap the dress code | A Fairer Deal for Juniors | Freeze Subs for Two Years | sell the top field | One Member One Vote | Time for a New Roof | no meetings in august"}
    mover: {kind: person, aka: proposer, about: who proposes it, asks: "Who proposes?"}
    seconder: {kind: person, about: who seconds it, asks: "Who seconds?"}
    rule_no: {kind: text, about: rule affected, asks: "Which rule?", values: "4.2 | 17(b) | 9.1.3 | 12a | 3.10 | XIV | 22 | 6(ii)"}
    committee: {kind: text, about: committee concerned, asks: "Which committee?", values: "grounds committee | social section | executive | bar subcommittee | youth wing | selection panel | board of trustees | ladies' section"}
    speaking_time: {kind: text, about: time needed, asks: "How long do you need?", values: "five minutes | 10 mins | a quarter of an hour | two minutes | half an hour | 20 minutes | 90 seconds | three mins"}
    meeting_date: {kind: date, about: day of the meeting, asks: "Which meeting?"}
    ballot: {kind: choice, about: way of voting, asks: "How should the vote be held?", values: {secret: "secret ballot | closed vote", open: "show of hands | open vote"}}
enter_society_show:
  says: |
    Entering {entry_title} in {show_class}, it's {craft}
    {exhibitor}, member {member_no}, {n_entries} pieces
    My {craft} piece measures {dimensions} and [isn't for sale](for_sale=false)
    {entry_title} by {exhibitor}, [buyers welcome](for_sale=true) at {price}
    I came 2nd last year, so {show_class} this time with {n_entries} entries
    will {dimensions} fit in {show_class}
    label it {entry_title} and ask {price}
    {member_no} {craft} {show_class}
    Kindly accept {n_entries} works of {craft} from {exhibitor}.
    I've called it {entry_title} and it came out {dimensions}
    is {price} too steep for {dimensions} of {craft}
    {exhibitor} here, swap mine to {entry_title} please, [display only](for_sale=false)
    {n_entries} at {price} each, put them under {member_no}
    not the junior table, {show_class}, for {entry_title}
  slots:
    entry_title: {kind: text, about: name of the exhibit, asks: "What is it called?", values: "Morning After the Storm | my father's hands | Three Pears and a Jug | Nothing Much Happened | Study in Blue No. 4 | the long way round | Waiting for the Bus | What the Cat Saw"}
    craft: {kind: text, aka: medium, about: technique, asks: "Which craft?", values: "watercolour | patchwork | woodturning | cross stitch | linocut | stained glass | needle felting | marquetry"}
    show_class: {kind: text, about: competition class, asks: "Which class?", values: "Novice | Open | class 14 | Over Sixties | Local Scenes | the President's Cup | Made from Scraps | miniatures"}
    dimensions: {kind: text, about: its size, asks: "What size?", values: "40 x 50 cm | A3 | two feet square | 12 by 16 inches | 1.2 m | 8x10 | 30cm | a square metre"}
    exhibitor: {kind: person, about: who made it, asks: "Who is exhibiting?"}
    member_no: {kind: code, about: membership number, asks: "Membership number?", values: "M%%%% | %%%/??"}
    n_entries: {kind: number, range: 2 6, about: number of entries, asks: "How many entries?"}
    price: {kind: money, range: 15 400, about: asking price, asks: "At what price?"}
    for_sale: {kind: bool, about: whether it may be bought, asks: "Is it for sale?"}
update_member_mailings:
  says: |
    Use {new_email} from now on, {old_email} is dead
    stop {publication} but keep me posted on {interests}
    {salutation} {surname}, {frequency} is plenty
    I was {old_email}, now {new_email}. [No more envelopes](post=false).
    You keep writing to Mr Jones. It's {salutation} {surname}.
    can {publication} come {frequency} to {new_email}
    I've moved to the {chapter} group and only care about {interests}
    [I do like a paper copy](post=true) of {publication}
    {surname}, {chapter}, take {old_email} off
    Kindly address me as {salutation} and write {frequency} about {interests}.
    got 3 copies of {publication} at {old_email}
    {chapter} news to {new_email} pls
    {interests} yes, raffles no, {frequency}, [online only](post=false)
    {salutation} {surname} of {chapter} hasn't had {publication}
  slots:
    old_email: {kind: email, about: address to remove, asks: "Your old email?"}
    new_email: {kind: email, about: address to use, asks: "Your new email?"}
    publication: {kind: text, about: newsletter title, asks: "Which newsletter?", values: "Out and About | The Grapevine | notes from the chair | Paws for Thought | What's On | Members Matter | the weekly round-up | Over the Garden Wall"}
    interests: {kind: list, about: topics wanted, asks: "Which topics?", values: "guided walks | lectures | campaigns | family days | volunteering | coach trips"}
    frequency: {kind: text, about: how often to write, asks: "How often?", values: "monthly | once a week | quarterly | twice a year | fortnightly | annually | every season | occasionally"}
    salutation: {kind: text, aka: title, about: form of address, asks: "Your title?", values: "Dr | Ms | Mx | Reverend | Professor | Mrs | Captain | Dame"}
    surname: {kind: last_name, about: last name, asks: "Your surname?"}
    chapter: {kind: text, about: regional branch, asks: "Which branch?", values: "East Midlands | Pacific Northwest | Highlands and Islands | Wessex | Greater Manchester | South Australia | Munster | New England"}
    post: {kind: bool, about: whether paper mail is wanted, asks: "Want paper mail?"}
