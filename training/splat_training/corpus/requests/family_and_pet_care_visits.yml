book_babysitter:
  says: |
    sitter {night} {from_time} to {until_time} for {kids}
    We'd be home by {until_time}, leaving at {from_time}. Is {sitter} about?
    {kids} at {address}, would need {duties}
    Hi it's {parent}, could {sitter} do {night}? Can pay the going rate
    we'll be back next morning so it includes {duties}
    the show starts at 8 so come for {from_time}, we're at {address}
    usual pay, {kids}, till {until_time}
    {parent}, {address}, {night}
    Is {sitter} ok handling {duties} with {kids}?
    no sleeping over, she can go at {until_time}
    Granny Pat has let us down for {night}! Anyone from {from_time}? {parent}
    offering a bit extra for {duties}
    send {sitter} to {address} for {from_time} and tell her to bring pyjamas
    until {until_time} {night} please, many thanks, {parent}
  slots:
    parent: {kind: person, about: who is booking, asks: "Your name?"}
    sitter: {kind: first_name, about: sitter wanted, asks: "Any sitter in mind?"}
    kids: {kind: text, about: children to be minded, asks: "How many children?", values: "twins | two boys | a toddler | three kids | one baby | a six year old | our two girls | a baby and a preschooler"}
    night: {kind: date, about: day needed, asks: "Which day?"}
    from_time: {kind: time, about: when sitting starts, asks: "From what time?"}
    until_time: {kind: time, about: when sitting ends, asks: "Until when?"}
    duties: {kind: list, about: things to do, asks: "What is involved?", values: "bath time | supper | homework | bedtime stories | a bottle feed | nappy changes"}
    address: {kind: address, about: the family home, asks: "Your address?"}
arrange_home_carer:
  says: |
    My {relationship} needs help with {care_tasks} {visit_freq}
    {care_recipient}, a widow, {mobility}, lives in {town}
    I'm {next_of_kin}, writing about {care_recipient}, who is my {relationship}
    someone {visit_freq} in {town} for {care_tasks}
    She is {mobility} now at her age and I'm 200 miles away
    Please phone {next_of_kin} on {kin_phone}, don't bother {care_recipient}
    {visit_freq} visits for an elderly lady, mostly {care_tasks}
    I live in Perth but my {relationship} is in {town} and {mobility}
    could a carer look in on {care_recipient} {visit_freq}
    {kin_phone} is my mobile. It's for my {relationship}, who has a birthday soon
    he's {mobility} and can't manage {care_tasks}
    Do you have staff around {town}? Kind regards, {next_of_kin}, {kin_phone}
    once a month isn't enough, {care_recipient} needs you {visit_freq}
    {next_of_kin} enquiring, {care_tasks} for my {relationship}
  slots:
    care_recipient: {kind: person, aka: service_user, about: who needs care, asks: "Who is the care for?"}
    next_of_kin: {kind: person, about: relative arranging it, asks: "Your name?"}
    relationship: {kind: text, about: who they are to the writer, asks: "How are you related?", values: "mum | father | great aunt | nan | older brother | mother-in-law | godfather | neighbour"}
    mobility: {kind: text, about: how they get about, asks: "How mobile are they?", values: "housebound | unsteady | in a wheelchair | fairly active | on a frame | bedbound | fully mobile | on two sticks"}
    care_tasks: {kind: list, about: help needed, asks: "What help is needed?", values: "washing | dressing | meals | shopping | laundry | getting to bed | taking tablets"}
    visit_freq: {kind: text, about: how often, asks: "How often?", values: "daily | twice a day | every morning | three times a week | on weekdays | nightly | morning and evening | every other day"}
    town: {kind: city, about: where they live, asks: "Which town?"}
    kin_phone: {kind: phone, about: number of the relative, asks: "Your number?"}
nursery_place_enquiry:
  says: |
    place for {child_name} from {intake}, {days_needed}
    He's {child_age} and can't have {allergens}
    Could we look round {tour_date}? Hoping for {room} by {intake}
    {days_needed}, term time only, for a child of {child_age}
    Hello, I'm {guardian}, mum to {child_name}, who is {child_age}
    I'd fetch her before lunch on {days_needed}
    Big brother Noah was in {room} and we'd like the same for {child_name}
    {child_name} reacts to {allergens}, can the {room} staff cope
    I go back to work in {intake} so 8 till 6
    {guardian} would like a visit {tour_date}
    is {child_age} old enough for {room}
    no {allergens} please, and it's {days_needed} we need. {guardian}
    show us around {tour_date}, we'd be starting {intake} on a trial basis
    {child_name} {child_age} {intake} start
  slots:
    child_name: {kind: first_name, about: the child, asks: "Child's name?"}
    guardian: {kind: person, about: parent enquiring, asks: "Your name?"}
    child_age: {kind: text, about: age of the child, asks: "How old?", values: "9 months | two and a half | 18 months | nearly three | 2 | eleven months | one year | 3 years"}
    intake: {kind: text, aka: start_period, about: when they would start, asks: "Starting when?", values: "September | the new year | mid January | early spring | late August | the summer term | April | autumn 2026"}
    days_needed: {kind: list, about: days of the week, asks: "Which days?", values: "Mondays | Tuesdays | Wednesdays | Thursdays | Fridays | alternate Saturdays"}
    room: {kind: text, about: nursery room, asks: "Which room?", values: "Busy Bees | Little Acorns | tiny toes | Caterpillars | Rising Fives | Owls and Pussycats | sunbeams | Up and Away"}
    allergens: {kind: list, about: foods to avoid, asks: "Any allergies?", values: "egg | peanuts | cow's milk | sesame | gluten | strawberries | soya"}
    tour_date: {kind: date, about: day to look round, asks: "When would you like to visit?"}
book_pet_sitter:
  says: |
    {animals} to feed from {leave_date} till {back_date}
    Back {back_date}, off {leave_date}, key's {key_location}
    We're in Crete for {trip_length} and have {animals}
    they get {portion} of {food} each morning
    {owner_name} here, away {leave_date} for {trip_length}, would you sleep at ours?
    let yourself in, it's {key_location}, and the {food} is by the sink
    {food}, {portion}, no more however they beg
    popping in is plenty for {animals}
    home again {back_date}, leave the key {key_location}. Ta, {owner_name}
    How much for {trip_length} with {animals}?
    Next door's Sheila overfed them, it should be {portion} a day until {back_date}
    we fly {leave_date} and there's enough {food} for {trip_length}
    {owner_name}, {animals}, {leave_date}-{back_date}
    you'd have the spare room for {trip_length}, you'll find the key {key_location}
  slots:
    owner_name: {kind: person, about: pet owner, asks: "Your name?"}
    animals: {kind: text, aka: pets, about: animals to look after, asks: "Which animals?", values: "two cats | a pair of rabbits | three guinea pigs | 4 hens | kittens | two elderly spaniels | ferrets | a cat and a tortoise"}
    leave_date: {kind: date, about: day the owner goes, asks: "When do you leave?"}
    back_date: {kind: date, about: day the owner returns, asks: "When are you back?"}
    trip_length: {kind: text, about: how long away, asks: "How long are you away?", values: "a week | 3 nights | a long weekend | ten days | a fortnight | 5 days | a month | two nights"}
    food: {kind: text, about: what they eat, asks: "What do they eat?", values: "Whiskas | Royal Canin | dry kibble | Science Plan | Lily's Kitchen | timothy hay | raw mince | purina one"}
    portion: {kind: text, aka: qty, about: amount of food, asks: "How much?", values: "half a cup | 50g | one scoop | two handfuls | 1.5 pouches | 80 grams | a third of a tin | 3 oz"}
    key_location: {kind: text, about: where the key is, asks: "Where is the key?", values: "under the mat | in the shed | behind the blue pot | with the concierge | in the lockbox | at number 9 | on the meter | inside the porch"}
book_mobile_groomer:
  says: |
    {package} for {pet}, {coat} coat, {groom_date}
    {pet} weighs {pet_weight} and gets {temperament} near dryers
    can the van come to us {groom_date} for {package}
    He's {coat} all over, take it down to {clip_length}
    {size} dog, {temperament}, leave {clip_length} on
    Last place in Woking shaved {pet} bald. {clip_length} please
    [she fits in a handbag](size=small), what's {package} cost
    usual address, {pet}, {pet_weight}
    Is {package} right for a {coat} dog of {pet_weight}?
    fair warning, {pet} is {temperament}. See you then!
    [He's the size of a pony](size=large) and {coat}, any time {groom_date}
    {groom_date} rather than the 14th, and clip to {clip_length}
    we're on your route with a {temperament} {size} mongrel
    {pet_weight} poodle wants {package}
  slots:
    pet: {kind: text, about: name of the dog, asks: "The dog's name?", values: "Teddy | Mrs Wiggins | noodle | Lord Fluff | Bella | Chips | peanut butter | Ziggy"}
    package: {kind: text, aka: tier, about: grooming package, asks: "Which package?", values: "The Full Works | Wash and Go | bath and tidy | Top to Tail | Pampered Pooch | face feet and tail | Best in Show | Mud Off"}
    coat: {kind: text, about: state of the coat, asks: "What is the coat like?", values: "matted | wiry | curly | silky | very shaggy | knotty | fluffy | long and tangled"}
    temperament: {kind: text, about: how the dog behaves, asks: "How do they behave?", values: "nervous | snappy | wriggly | very excitable | timid | grumpy | calm | noisy"}
    pet_weight: {kind: text, about: weight of the dog, asks: "What weight?", values: "6.5kg | 30 lbs | twelve kilos | 22 kg | 9 pounds | 41.2 kg | two stone | 15kg"}
    clip_length: {kind: text, about: length of coat to leave, asks: "How short?", values: "6mm | half an inch | 1 cm | an inch | 13 mm | 3/4 inch | 2.5cm | two inches"}
    groom_date: {kind: date, about: day wanted, asks: "Which day?"}
    size: {kind: choice, about: size of the dog, asks: "What size?", values: {small: "small | little", medium: "medium | mid-sized", large: "large | big"}}
register_with_vet:
  says: |
    new to the area with a {species} called {pet_name}, we were with {previous_practice}
    {first_name} {surname}, {email_addr}, one {species}
    {pet_name} is due {procedures}, chip {microchip}
    Get the notes from {previous_practice}, they're under {surname}
    She's been spayed so only {procedures}
    Hi, I'm {first_name} and {pet_name} is my {species}
    {surname}, {first_name}. Forms to {email_addr} please
    the scanner reads {microchip}, he's still entire
    {previous_practice} wanted 90 quid for {procedures}, can you do better
    Do you see a {species} for {procedures}?
    add {pet_name} to the {surname} family account
    Call me {first_name}! {previous_practice} chipped him as {microchip}
    {species}, already had the snip, answers to {pet_name}
    we left Dundee in June, reach me at {email_addr} about {procedures}
  slots:
    first_name: {kind: first_name, about: given name of the owner, asks: "Your first name?"}
    surname: {kind: last_name, about: family name of the owner, asks: "Your surname?"}
    pet_name: {kind: text, about: name of the pet, asks: "Your pet's name?", values: "Marmalade | Professor Whiskers | socks | George | Hot Cross Bun | Daisy May | the Colonel | Pip"}
    species: {kind: text, about: kind of animal, asks: "What animal?", values: "cat | house rabbit | dog | ferret | bearded dragon | parrot | guinea pig | pygmy goat"}
    previous_practice: {kind: text, about: former vet, asks: "Who was your last vet?", values: "All Creatures | Paws and Claws | Vets on the Hill | medivet | Two by Two | Abbey Animal Hospital | the cat clinic | Town and Country Vets"}
    procedures: {kind: list, about: routine care wanted, asks: "What is due?", values: "boosters | worming | a nail clip | flea treatment | a dental check | a weigh-in"}
    microchip: {kind: code, about: chip number, asks: "Chip number?", values: "9%%%%%%%%%%%%%% | %%%-%%%-%%%"}
    email_addr: {kind: email, about: contact email, asks: "Your email?"}
change_dog_walks:
  says: |
    {new_walker} instead of {usual_walker} from {effective}
    {dog} adores {usual_walker} but I hear she's off, so {new_walker} is fine
    make it {walk_length} round {route} at {collect_at}
    take {dog} {pace} from {effective}, she's 13 now
    He's scrapping with the others so on his own, {walk_length}
    could {new_walker} come at {collect_at} for {dog}
    not the golf course any more, {route}, and go {pace}
    {usual_walker} normally has him, can we up it to {walk_length}
    {effective} onwards, {collect_at}, with the pack
    hand {dog} over from {usual_walker} to {new_walker}
    {walk_length} walked {pace} would do {dog} good
    I'd like to try {new_walker}, who knows {route}
    New job! So from {effective} it needs to be {collect_at}, not noon
    {route} {walk_length} no other dogs
  slots:
    dog: {kind: text, about: name of the dog, asks: "Which dog?", values: "Rufus | Betty Boo | waffles | Old Tom | Scout | Mister Pip | nala | Dash"}
    usual_walker: {kind: first_name, about: present walker, asks: "Who walks them now?"}
    new_walker: {kind: first_name, about: walker wanted, asks: "Who would you like?"}
    walk_length: {kind: text, about: length of each walk, asks: "How long?", values: "an hour | 30 minutes | two hours | 45 mins | half an hour | ninety minutes | 20 min | an hour and a bit"}
    route: {kind: text, about: where to walk, asks: "Where?", values: "Hampstead Heath | the reservoir | Prospect Park | the common | Bluebell Wood | the old railway line | Arthur's Seat | the rec"}
    pace: {kind: text, aka: manner, about: how fast to walk, asks: "What pace?", values: "slowly | briskly | gently | steadily | nice and easy | quickly | very carefully | at a stroll"}
    collect_at: {kind: time, about: pick-up time, asks: "What time?"}
    effective: {kind: date, about: when the change starts, asks: "From when?"}
respite_stay_request:
  says: |
    {stay_length} at {care_home} for {resident} from {arrival}
    anywhere in {county} for {stay_length}, under {weekly_fee} a week
    Dad's {diet} and would need {room_needs}
    {resident} liked {care_home}. The council pays
    I've an operation on the 9th so he'd come {arrival} for {stay_length}
    Does {care_home} do {diet} meals and {room_needs}?
    quite urgent, {weekly_fee} weekly at most, {county}
    bringing {resident} {arrival}, please note {diet}
    Sunnyside was full, is {care_home} free {arrival}
    It's coming out of her savings so {weekly_fee} is the ceiling
    {room_needs} essential, {county} preferred
    {resident} / {diet} / {stay_length}
    Would {weekly_fee} get a room with {room_needs} at {care_home}?
    My sister in Toronto usually helps, but {resident} needs a bed in {county} by {arrival}
  slots:
    resident: {kind: person, about: who will stay, asks: "Who is staying?"}
    care_home: {kind: text, aka: facility, about: home wanted, asks: "Which home?", values: "The Laurels | Home from Home | St Anne's Court | autumn leaves | House by the Sea | Fairview Lodge | Three Elms | Rest and Be Thankful"}
    county: {kind: text, aka: region, about: area to search, asks: "Which area?", values: "Kent | North Yorkshire | County Clare | Vermont | New South Wales | the Borders | fife | upstate New York"}
    stay_length: {kind: text, about: length of the stay, asks: "How long?", values: "a week | two weeks | 4 nights | a month | ten days | a weekend | six weeks | 12 nights"}
    arrival: {kind: date, about: first day, asks: "From when?"}
    diet: {kind: text, about: dietary need, asks: "Any diet?", values: "vegetarian | kosher | halal | gluten free | diabetic | dairy-free | vegan | low salt"}
    room_needs: {kind: list, about: what the room must have, asks: "Any room needs?", values: "a hoist | an en suite | grab rails | a garden view | a walk-in shower | bed rails"}
    weekly_fee: {kind: money, range: 600 1900, about: most per week, asks: "Weekly budget?"}
after_school_pickup_change:
  says: |
    {collector} is fetching {child} {on_date}, not me
    {child} in {class_group} will be picked up at {pickup_time} by her {collector_role}
    It's {account_holder}. I'm sending {collector}, who'll say {password}
    password {password}, his {collector_role}, {pickup_time}
    Stuck in Reading so {collector} will be there about {pickup_time}
    {on_date} the {collector_role} has {child}, please give him tea
    {class_group}, {child}, staying to {pickup_time}
    {collector} has permission from {account_holder} for {on_date}
    only release her to someone who knows {password}. Thanks, {account_holder}
    she'll eat at home, {collector} is coming, that's the {collector_role}
    Could you tell {class_group} it's {pickup_time} {on_date} rather than the usual 5
    we've changed the word to {password} for {child}
    hi {account_holder} again, {class_group} parent, add a hot dinner {on_date}
    our {collector_role} {collector} will give {password} at the door
  slots:
    child: {kind: first_name, about: child being collected, asks: "Which child?"}
    account_holder: {kind: person, about: parent writing, asks: "Your name?"}
    collector: {kind: person, about: who will collect, asks: "Who is collecting?"}
    collector_role: {kind: text, about: who the collector is to the child, asks: "Who are they to the child?", values: "uncle | au pair | grandma | childminder | big sister | godmother | family friend | stepdad"}
    class_group: {kind: text, about: class of the child, asks: "Which class?", values: "Year 2 | Reception | Oak Class | 3B | first grade | Robins | P4 | senior infants"}
    password: {kind: text, about: collection word, asks: "The collection word?", values: "purple monkey | jam on toast | Dinosaur | over the rainbow | green wellies | sausages | To Infinity | three little pigs"}
    on_date: {kind: date, about: day of the change, asks: "Which day?"}
    pickup_time: {kind: time, about: time of collection, asks: "What time?"}
book_postnatal_doula:
  says: |
    due {due_date} at {hospital}, want help with {support}
    {shift} for {cover_period} once the baby's here
    I'm {mother}, my partner is {partner}, and it's our long-awaited baby
    Could we meet {intro_date}? Baby's expected {due_date}
    {partner} goes back to work after 10 days and {mother} will be alone with the baby
    new baby, {support}, {cover_period}
    [we just need to sleep](shift=nights), can you give us {cover_period}
    a chat {intro_date} about {support} would be lovely. {mother}
    {hospital} says {due_date}, so shall we have coffee {intro_date}
    My wife {mother} is having our little one at {hospital}. I'm {partner}
    [someone around while he's at the office](shift=days) for {support}
    We switched from Lewisham to {hospital}, do you still do {shift} there
    {mother}, {due_date}, {cover_period}
    my other half {partner} can only join us for the interview {intro_date}
  slots:
    mother: {kind: person, about: who is giving birth, asks: "Mother's name?"}
    partner: {kind: first_name, about: her partner, asks: "Partner's name?"}
    due_date: {kind: date, about: when the baby is due, asks: "When are you due?"}
    intro_date: {kind: date, about: first meeting, asks: "When shall we meet?"}
    hospital: {kind: text, about: place of birth, asks: "Which hospital?", values: "St Thomas' | the Royal Infirmary | Mount Sinai | Queen Charlotte's | the Rotunda | City General | Our Lady of Lourdes | the birth centre"}
    support: {kind: list, about: help wanted, asks: "What help?", values: "breastfeeding | settling | cooking | light housework | bathing | the school run"}
    cover_period: {kind: text, about: how long help lasts, asks: "For how long?", values: "six weeks | a month | the first fortnight | 40 days | three months | a week | 8 weeks | twelve weeks"}
    shift: {kind: choice, about: days or nights, asks: "Days or nights?", values: {days: "days | daytimes", nights: "nights | overnights"}}
