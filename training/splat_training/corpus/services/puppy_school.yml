intents:
  class_signup:
    aka: enroll_dog | joinClass
    about: Enroll a dog in a group training course
    form: owner pup course age_months vaccinated cues
    reply: Enrolled! Bring lots of treats.
    says: |
      I need to get my dog into class | he's eaten two couches, help | sign us up for training | new puppy and no idea what we're doing
      {pup}, {age_months} months, for {course} | I'm {owner} and want {course} for {pup} | enroll {pup}, [all shots done](vaccinated=true), knows {cues}
      [she needs jumps and tunnels](course=agility), {age_months} months old, any spots | {course} please, he can already do {cues}
      Hi, {owner} here with {pup} who's {age_months} months and knows {cues}. We'd like {course} | can {pup} start class? [still has one shot to go](vaccinated=false)
      got a {age_months} month old rescue, put us in {course} | owner {owner}, dog {pup}, next group pls | {pup} [is ready to follow his nose](course=scent), sign him up
  behavior_consult:
    aka: private_session | oneOnOne
    about: Ask for a private session about a behavior problem
    form: pup trigger behavior phone
    reply: A trainer will call you.
    says: |
      need a private trainer | he can't be in a group, he lunges | she nipped someone and I'm scared | want someone to come see the behavior at home
      {pup} goes nuts at {trigger}, need one on one | call {phone} about a behavior consult | private help with {trigger} please, I'm at {phone} | solo session for {pup} | terrified of {trigger}, can a behaviorist see her
  faq_methods:
    aka: training_style
    about: Training methods used
    reply: Rewards only, no shock or prong collars.
    says: what methods do you use | is it force free | do you use shock collars | clicker training? | do you punish dogs | is it all treats | do you believe in the alpha thing
  faq_family:
    aka: who_attends
    about: Who may come along to class
    reply: Two people per dog, kids over six welcome.
    says: can my kids come | may we both attend | do I stay or drop off | how many humans per dog | can my sitter take him instead | spectators ok? | does the same person have to come weekly
  faq_weather:
    aka: rain_policy
    about: Classes in bad weather
    reply: We move into the barn.
    says: is class on if it rains | indoors or out | what about snow days | do you cancel in heat | is the field covered | storm coming, still running? | bad weather plan
  faq_in_heat:
    aka: season_policy
    about: Whether a female in heat may attend
    reply: She stays home, but you can come and watch.
    says: can she come while in heat | my girl just came into season | rule on females in heat | ok if she wears a diaper | do unspayed dogs sit out | how long after her cycle can she return | first heat started, now what
slots:
  owner:
    kind: person
    aka: handler
    about: The owner's name
    asks: Owner's name? | Who's on the other end of the leash? | And your name?
    says: I'm {} | owner is {} | handler will be {} | my name's {} | the human is {}
  pup:
    kind: first_name
    aka: dog_name
    about: The dog's name
    asks: Pup's name? | Who's our student? | What do you call your dog?
    says: dog's name is {} | my pup {} | he's called {} | she's {} | we named him {}
  course:
    kind: choice
    aka: class_type
    about: Which course
    asks: Which course? | What do you want to work on? | Kindergarten, obedience, agility or scent?
    values:
      kindergarten: kindergarten | puppy basics | puppy socialization
      obedience: obedience | manners | basic obedience
      agility: agility | intro agility | agility foundations
      scent: scent work | nose work | tracking
    implies:
      kindergarten: the very first class | just brought him home from the breeder | needs to meet other babies
      obedience: she ignores everything I say | pulls and jumps on guests | I just want him to listen
      agility: the most athletic one | weave poles and ramps | like those obstacle runs on TV
      scent: he sniffs everything anyway | finding hidden things | like the airport beagles do
    says: we want {} | the {} class | course is {} | start with {} | interested in {}
  age_months:
    kind: number
    range: 2 24
    aka: dog_age
    about: Age in months
    asks: Age in months? | How old is your dog? | How many months now?
    says: he's {} months | a {} month old | about {} mos | turned {} months | vet guesses {} months
  vaccinated:
    kind: bool
    aka: shots_current
    about: Vaccinations are complete
    asks: Fully vaccinated? | Are shots up to date? | Has the vet cleared them to mix?
    implies:
      true: fully vaccinated | shots are current | got the last booster Monday | I can send the rabies and parvo record | vet cleared her to mix
      false: not vaccinated yet | one shot to go | boosters are overdue | first vet visit is next week | we're behind on those
  cues:
    kind: list
    aka: known_commands
    about: Commands already known
    asks: Which cues do they know? | What can they do already? | Any commands so far?
    values: sit | down | stay | come | heel | leave it | paw | roll over
    says: knows {} | can do {} | we've taught {} | pretty good at {} | has learned {}
  trigger:
    kind: text
    aka: reacts_to
    about: What sets the dog off
    asks: What's the trigger? | What sets them off? | When does it happen?
    values: other dogs | the mailman | skateboards | men in hats | the doorbell | squirrels | toddlers | the vacuum | thunder | joggers | delivery trucks | strangers
    says: reacts to {} | trigger is {} | loses it over {} | can't handle {} | worst with {}
  behavior:
    kind: free
    aka: description
    about: What the dog does
    asks: Describe the behavior. | What exactly happens? | What do you see?
    values: barks nonstop | he freezes, stares, then lunges so hard I've been pulled over twice | hides under the bed and shakes | she growls and shows teeth | spins and bites the leash | pees on the floor and won't eat for the rest of the day | he bolts and doesn't come back | scratches the door to shreds
    says: what happens is {} | the behavior is {} | basically {} | tell the trainer {} | every time, {}
  phone:
    kind: phone
    aka: cell
    about: Callback number
    asks: Phone number? | Where can we call you? | Best cell?
    says: call {} | my cell is {} | reach me at {} | text {} | number's {}
