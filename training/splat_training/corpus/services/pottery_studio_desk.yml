intents:
  join_class:
    aka: enroll | classSignup
    about: Sign up for a pottery class
    form: technique class_date student first_time
    reply: You're enrolled. Wear old clothes!
    says: |
      always wanted to play with clay | looking for a new hobby, got space? | teach me to make a mug | sign me up
      {technique} on {class_date} | enroll {student} | spot {class_date}? [never touched clay](first_time=true) | {student} would like to try {technique} | class where [I get to spin the thing](technique=wheel) | {technique} session, [I did it in college](first_time=false)
  piece_ready:
    aka: firing_status | checkKiln
    about: Ask whether a piece has been fired
    form: piece glazes shelf_tag
    reply: It's out of the kiln and on the pickup shelf.
    says: |
      is my thing done | did it survive the kiln | can I come get what I made | been three weeks, any news
      is my {piece} fired | checking on {shelf_tag} | {piece} in {glazes}, ready? | made a {piece} on {class_date} | has {student}'s {piece} come out | status of {shelf_tag}, the {glazes} one
  faq_food_safe:
    aka: dishwasher
    about: Using finished pieces
    reply: Our glazes are food and dishwasher safe.
    says: |
      can I eat off it | microwave ok? | any lead in the glaze | will it survive the dishwasher | safe for hot coffee | can I bake in it | handwash only?
  faq_mess:
    aka: what_to_wear
    about: Clothing and mess
    reply: Clay washes out. We provide aprons.
    says: |
      will it ruin my clothes | do I need to cut my nails | aprons provided? | how messy is it | going to dinner after, bad idea? | should I take rings off | does clay stain
  faq_open_studio:
    aka: practice_time
    about: Working without a teacher
    reply: Open studio is $15 an hour.
    says: |
      can I just come use a wheel | don't need a teacher, only space | drop in hours | practice between lessons? | rent a bench | open studio price | can I work on my own
  piece_cracked:
    aka: firing_complaint
    about: A piece came out damaged
    reply: We're sorry. Remake it free at any open studio.
    says: |
      it came out split in two | handle fell off in firing | glaze is all bubbled | someone's pot fused to mine | you chipped it | huge crack across the bottom | hours of work and it exploded
slots:
  technique:
    kind: choice
    aka: class_type
    about: What is taught
    asks: Which technique? | Wheel, hand building or painting?
    values:
      wheel: wheel throwing | throwing
      handbuild: hand building | slab and coil
      painting: pottery painting | decorating
    implies:
      wheel: like in Ghost | the spinning one
      handbuild: shaping with fingers, no machine | pinching and rolling it out
      painting: just coloring a ready made one | brushes only
    says: |
      {} class | I'd like {} | interested in {} | try {}
  class_date:
    kind: date
    aka: session
    about: Day of the class
    asks: Class date? | Which day?
    says: |
      the class {} | on {} | {} session | in the studio {}
  student:
    kind: first_name
    aka: maker
    about: Who attends
    asks: Student's name? | Who's it for?
    says: |
      I'm {} | it's for {} | under {} | {} is the potter
  first_time:
    kind: bool
    aka: newbie
    about: Whether they are new to pottery
    asks: First time? | Are you new to clay?
    implies:
      true: total beginner | only seen it on TV | no clue what I'm doing | never tried
      false: I've taken a course | my cupboard's full of my own bowls | been potting for years | rusty but trained
  piece:
    kind: text
    aka: item
    about: What was made
    asks: What's the piece? | What did you make?
    values: mug | ramen bowl | vase | planter | butter dish | teapot | spoon rest | platter | little frog | soap dish
    says: |
      I made a {} | it's a {} | the wonky {} | mine's the {}
  glazes:
    kind: list
    aka: colors
    about: Glazes used
    asks: Which glazes? | What colors is it?
    values: celadon | cobalt | matte white | tenmoku | rust | speckled oat | honey | black | seafoam
    says: |
      glazed in {} | dipped in {} | colors are {} | painted {}
  shelf_tag:
    kind: code
    aka: slip_no
    about: Number on the firing slip
    asks: Shelf tag? | What's on your slip?
    values: K%%% | F-%%?
    says: |
      tag {} | slip says {} | marked {} underneath | number {}
