intents:
  RequestQuote:
    aka: get_price | rfq
    about: The customer would like a price for a print job.
    form: product copies finish double_sided company deadline
    reply: A quotation will follow within the hour.
    says: |
      What would you charge for a print run? | I need some things printed for a trade show | quote please | Could you price up a job for us
      {copies} {product}, how much | price for {finish} {product} by {deadline} | {company} needs {copies} {product} | cost of {copies} copies, [front only](double_sided=false) | We need {product} for {deadline}, ballpark? | {product} in {finish}, [with a map on the reverse](double_sided=true)
  AmendProof:
    aka: proof_changes | fix_artwork
    about: The customer wants corrections to a proof.
    form: job_no corrections
    reply: A revised proof will be sent today.
    says: |
      spotted a typo, don't print yet | The draft isn't quite right | few tweaks to the proof | I can't sign this off as it is
      changes for {job_no} | on the proof, {corrections} | {job_no} needs fixing, {corrections} | Please revise {job_no} | before it goes to press {corrections} | mistake in the pdf for {job_no}
  Reorder:
    aka: repeat_job | reprint
    about: The customer wants a previous job printed again.
    form: job_no copies deadline
    reply: The reprint is in the queue.
    says: |
      same again please | we've run out of the ones you did | Do you still have our file? Need more | repeat last order
      another {copies} of {job_no} | rerun {job_no} by {deadline} | {copies} more, no changes | down to our last box, need more for {deadline} | reprint {job_no} | top us up with {copies} by {deadline}
  FaqFileFormat:
    aka: artwork_spec
    about: Asks how artwork should be supplied.
    reply: Please send a CMYK PDF with 3 mm bleed.
    says: |
      Is a Word doc OK? | how much bleed | rgb or cmyk | what dpi do you need | I made it in Canva, how do I export | which file types do you take | must fonts be outlined
  FaqDesignService:
    aka: design_help
    about: Asks whether the shop can create the design.
    reply: Our studio designs from £40 an hour.
    says: |
      I have no artwork at all | can someone lay it out for me | Do you do logos? | got a sketch on a napkin, can you work with that | is there an in-house designer | I'm hopeless with graphics | can you make it look professional for me
  PrintQuality:
    aka: misprint
    about: Complains about finished printing.
    reply: We apologise, and will reprint at no charge.
    says: |
      our navy came out purple | they're cut wonky | ink rubs off on my fingers | The delivered batch is blurry | streaks across half of them | text chopped off at the edge | I can't hand these to clients
slots:
  product:
    kind: text
    aka: print_item
    about: What is to be printed.
    values: business cards | A5 flyers | letterheads | tri-fold leaflets | posters | compliment slips | postcards | menus | brochures | door hangers | stickers
    asks: Which product? | What are we printing?
    says: |
      we need {} | it's for {} | the job is {} | looking at {}
  copies:
    kind: number
    range: 50 5000
    aka: qty
    about: Size of the run.
    asks: How many copies? | What quantity?
    says: |
      {} copies | a run of {} | print {} | quantity {}
  finish:
    kind: choice
    aka: lamination
    about: Surface finish.
    asks: Which finish? | How should the surface look?
    values:
      gloss: gloss | glossy
      matt: matt | matte
      uncoated: uncoated | unlaminated
    implies:
      gloss: nice and shiny | I want it to catch the light
      matt: smooth with no glare | coated but not reflective
      uncoated: plain paper we can write on | raw natural feel
    says: |
      {} finish | on {} stock | we prefer {} | do them {}
  double_sided:
    kind: bool
    aka: duplex
    about: Whether both sides are printed.
    asks: Double-sided? | Is there anything on the back?
    implies:
      true: print both sides | logo goes on the back | front and reverse | French on one face and English on the other
      false: single sided | leave the back blank | only the front | they'll be glued down so one face will do
  company:
    kind: company
    aka: client
    about: The customer's business.
    asks: Company name? | Who should the quote be made out to?
    says: |
      I'm with {} | bill {} | on behalf of {} | our firm is {}
  deadline:
    kind: date
    aka: need_by
    about: When the job is required.
    asks: What is the deadline? | When must you have them?
    says: |
      needed by {} | in hand {} | no later than {} | due {}
  job_no:
    kind: code
    aka: jobRef
    about: Job number.
    values: J%%%%% | PR-%%%%
    asks: Job number? | What is the reference on the proof?
    says: |
      job {} | our reference is {} | it was {} | see {}
  corrections:
    kind: free
    aka: amends
    about: Changes to make to the proof.
    values: |
      make the logo bigger and move it to the top left | Director is misspelt on the second line | the grey text is too faint to read, please darken it
      Remove the fax number, we no longer have one, and put the website in its place | swap the two photos round and centre the heading
    asks: What corrections are needed? | What should we change?
    says: |
      the amendment is {} | tell the designer {} | my feedback, {} | one fix needed, {}
