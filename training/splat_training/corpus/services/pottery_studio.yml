intents:
  joinClass:
    aka: book_workshop | class_signup
    about: wants a place in a pottery class
    form: technique classDay adults kids experienced
    reply: See you at the studio!
    says: |
      always wanted to get my hands in some clay | book a class | I'd love to make my own mug
      {technique} on {classDay}? | room for {adults} adults and {kids} kids | [never touched clay](experienced=false) but keen to try {technique}
      {adults} of us grown ups want to come {classDay} | sign me up, [I want to do the spinny thing](technique=wheel) | save me a seat {classDay} | date night idea, can we come make pots
  collectPiece:
    aka: firing_status | is_it_ready
    about: checks whether a piece has been fired
    form: shelfTag piece glaze
    reply: It's on the collection shelf.
    says: |
      is my pot out of the kiln | made something 3 weeks ago, can I fetch it | ready yet?
      has my {piece} been fired | checking on tag {shelfTag} | any news on the {glaze} {piece}
      {shelfTag}, a {piece}, is it done | dying to see how the {glaze} came out | my daughter keeps asking about her {piece} | when can i take mine home
  faqWear:
    aka: dress_code
    about: what to wear to class
    reply: Old clothes and short nails. We have aprons.
    says: |
      what should i wear | does clay stain | aprons provided? | Will my acrylic nails be a problem? | should I take my rings off | how messy does it get | coming from the office in a suit lol ok?
  faqFoodSafe:
    aka: ask_care
    about: whether finished pieces can be used with food
    reply: Our glazes are food and dishwasher safe.
    says: |
      can I eat off it | dishwasher ok? | any lead in the glaze | Can it go in the microwave? | safe for hot tea | could i bake in it | hand wash only?
  kilnCasualty:
    aka: piece_cracked
    about: a piece was spoiled in firing
    reply: So sorry! Come and remake it for free.
    says: |
      it came out cracked | handle fell off in the firing | glaze is all bubbled :( | Mine has warped badly | there's someone else's colour dripped on it | you said it exploded, gutted | base split right across
  faqKilnHire:
    aka: outside_firing
    about: firing work made at home
    reply: We hire kiln space by the shelf.
    says: |
      can you fire stuff I made at home | rent a kiln shelf? | I have my own clay but no oven for it | Do you bisque for non members | cost of a whole firing | what cone do you take outside work to | do you let people use the kiln
slots:
  technique:
    kind: choice
    aka: class_type
    about: the skill taught
    asks: Which technique? | What would you like to learn?
    values:
      wheel: wheel throwing | throwing
      handbuild: hand building | coiling
      paint: pottery painting | decorating
    implies:
      wheel: the spinny thing | like that scene in Ghost
      handbuild: shaping with just my fingers | pinch pots and slabs
      paint: adding colour to a ready-made one | only the brush part
    says: |
      I fancy {} | the {} class | we'd like {} | {} sounds fun
  classDay:
    kind: date
    aka: date
    about: day of the class
    asks: Which class day? | When can you come?
    says: |
      on {} | {} is good | we're free {} | the one running {}
  adults:
    kind: number
    range: 1 8
    aka: n_adults
    about: adults attending
    asks: How many adults? | How many over 16?
    says: |
      {} adults | {} grown ups | adult places for {} | {} of us are over 16
  kids:
    kind: number
    range: 1 7
    aka: n_children
    about: children attending
    asks: How many kids? | And little ones?
    says: |
      {} kids | bringing {} children | {} little ones | child places for {}
  experienced:
    kind: bool
    aka: has_experience
    about: whether they have done pottery before
    asks: Have you done pottery before? | Any experience with clay?
    implies:
      true: I did a course last year | been throwing for ages | I studied ceramics | I've made a few bowls already
      false: never touched clay | total newbie | this is my first go | only seen it on telly
  shelfTag:
    kind: code
    aka: ticket
    about: tag given to the piece
    asks: What's the shelf tag? | What did you scratch on the base?
    values: K%%% | ??-%%
    says: |
      tag {} | my ticket says {} | marked {} underneath | number {}
  piece:
    kind: text
    aka: item_made
    about: the object made
    asks: Which piece? | What did you make?
    values: mug | vase | ramen bowl | planter | teapot | butter dish | milk jug | candle holder | trinket tray | soap dish | egg cup
    says: |
      I made a {} | it's the {} | mine's a wonky {} | a little {}
  glaze:
    kind: text
    aka: colour
    about: glaze used
    asks: Which glaze? | What colour did you dip it in?
    values: celadon | tenmoku | speckled oatmeal | cobalt blue | matte black | honey | sea green | satin white | rust red | blush pink
    says: |
      glazed in {} | I dipped it in {} | the finish is {} | I chose {}
