intents:
  new-title:
    aka: publish | setup-book
    about: Set up a new book for publication
    form: title pen_name pages binding stores blurb
    reply: Your title is set up as a draft.
    says: |
      I've finished my novel and want to put it out | let's get my book set up | ready to publish at long last | start a new project, I'm still torn on the title
      publish {title} by {pen_name} | set up a {pages} page {binding} called {title} | I want {title} on sale at {stores} | new {binding}, writing as {pen_name}
      after six years I've finally finished {title}, it runs to {pages} pages and I'd love to see it on {stores} | {title}, {pen_name}, {binding}, go | bring out {title} [for e-readers only](binding=ebook) | I write as {pen_name} and have {pages} pages ready to go out
  author-copies:
    aka: order-stock | buy-own
    about: Order copies of one's own book at cost
    form: title qty paper ship_to signed_page
    reply: Your copies are ordered.
    says: |
      I need a box of my own books | order some stock for a signing | want to buy mine at cost | send me copies, I'll work out how many
      {qty} copies of {title} please | ship {qty} to {ship_to} on {paper} | I've a launch coming so could I get {qty} of {title} sent to {ship_to} | reorder {title} on {paper}
      {qty} of the {binding}, and [leave me a blank leaf to autograph](signed_page=true) | print me a run of {title}, [no extra page at the front](signed_page=false) | the shop has sold out, so another {qty} to {ship_to} | author copies to {ship_to}
  royalty-rate:
    aka: my-cut | earnings-calc
    about: How much the author earns per sale
    reply: You get 60% of list price, less printing.
    says: how much do I make on each one | what's your cut | what percentage comes to me | is my share worked out before or after printing | do I earn less through other shops | why so little per sale | how are earnings calculated
  payout-date:
    aka: when-paid | pay-cycle
    about: When earnings are paid as a rule
    reply: Monthly, sixty days after the sale.
    says: when do authors get paid | is it monthly or quarterly | how long between a sale and the money | which day does the run go out | is there a minimum before you send it | how often will I see cash | just made my first sale, when should I expect something
  payout-missing:
    aka: not-paid | pay-late
    about: A payment that was due has not come
    reply: Check your payee details, then we'll trace it.
    says: statement says paid but nothing's landed | you skipped me last month | it was due a week ago | where's my money | got the remittance email and no deposit | I'm owed for two periods now | it always comes by now and it hasn't
  sales-lag:
    aka: report-gap | no-sales-shown
    about: Known sales do not show in reports
    reply: Sales appear once shipped, up to a week later.
    says: my aunt bought one and the dashboard says zero | figures haven't moved though I know people ordered | how up to date is the chart | friends sent photos of their copies but I see no units | rank went up but the report didn't | are purchases counted right away | I think some orders aren't being recorded
  tax-form:
    aka: withholding | w8
    about: Tax forms and withholding
    reply: Complete the tax interview to claim a treaty rate.
    says: why is thirty percent being held back | do I need a W-8BEN | I'm not American, what do I fill in | where's my year-end slip for the revenue | can I claim the treaty rate | it wants a TIN from me | my accountant needs the annual document
  isbn:
    aka: barcode | book-number
    about: Getting or reusing an ISBN
    reply: We give you one free, or bring your own.
    says: do I have to buy the thirteen digit number | can I bring my own identifier | who supplies the barcode | does each edition need a separate one | is the free number usable elsewhere | I've a block from Nielsen already | who's listed as imprint if you assign it
  rights:
    aka: copyright | exclusivity
    about: Who owns the work and whether it may be sold elsewhere
    reply: You keep all rights, and we're non-exclusive.
    says: do I still own it | am I tied to you | could I sign with a traditional house later | who gets the film option | am I signing anything away | may I use another printer too | is the contract exclusive
  piracy:
    aka: takedown | stolen-work
    about: Someone else is distributing the author's work
    reply: Send us the link and we'll file a notice.
    says: found my novel on a free download site | someone's selling my text under their name | there's a knockoff with my cover | how do I file a DMCA | my chapters have been copied wholesale | a PDF of it is going round | I never authorised this listing
  cover-reject:
    aka: cover-err | spine
    about: The cover file was refused
    reply: Use the template for your page count.
    says: it won't accept my artwork | says the spine is the wrong width | jacket file failed the check | back panel text is outside the safe zone apparently | front image flagged as low resolution | the wraparound keeps bouncing | designer's PDF for the outside got an error
  interior-reject:
    aka: ms-err | margins
    about: The manuscript file was refused
    reply: Embed your fonts and widen the gutter.
    says: my manuscript failed upload | it complains about the gutter | fonts not embedded, what's that mean | the inside pages got flagged | Word file keeps being thrown back | error says too many blank leaves | body text is too near the edge it says
  in-review:
    aka: not-live | approval-time
    about: How long a submitted book takes to go on sale
    reply: Review takes up to three days.
    says: submitted days ago and it's still pending | when will it be buyable | how long does approval take | no errors, but it isn't in the shop yet | has anyone looked at it | status hasn't budged since I hit the button | why can't readers find it yet
  revise:
    aka: fix-typo | reupload
    about: Changing a book that is already on sale
    reply: Upload a new file at any time.
    says: spotted a typo and it's already out | can I swap the file after release | want to add a chapter to the live version | will earlier buyers get the corrections | fancy a fresh cover for my old one | does editing it lose my reviews | I thanked the wrong person in the acknowledgements
  unpublish:
    aka: delist | retire
    about: Taking a book off sale
    reply: Choose Retire. Shops drop it within a week.
    says: how do I take it off sale | I'm mortified by my first novel, make it go away | stop people buying it | can it be withdrawn for a while | put it out of print | want the listing gone | pull it from all the shops
  misprint:
    aka: bad-copy | print-fault
    about: Printed copies arrived faulty
    reply: Send a photo and we'll reprint.
    says: pages are falling out | half the box is bound upside down | the ink's all streaky | they've been trimmed crooked | there's someone else's chapter in the middle | laminate is peeling already | colours came out far darker than the proof
slots:
  title:
    kind: text
    aka: book | work
    about: title of the book
    asks: What's the title? | Which book?
    values: The Salt Road | Call Me Tomorrow | Nothing to Declare | A Year of Small Soups | Where the Herons Go | Thirteen | Not Today | Grandad's War | Ashes of Veyra | How to Leave a Party | Please Hold | Murder at Low Tide | Yes and No | Letters from Achill | The Quiet Ledger | Bog Cotton
    says: it's called {} | the title is {} | the book's {} | I've named it {}
    answers: working title was Drift but it's {} now | {}, for better or worse | my editor talked me into {}
    changes: the title's changed to {} | it's called {}, not {old}
  pen_name:
    kind: text
    aka: byline | author
    about: author name on the cover
    asks: What name goes on the cover? | Who's the author to be?
    values: J. R. Hollow | Maeve Winter | Anonymous | Dr Ify Okoro | Scarlett Vane | Old Tom | K. Lindqvist | The Galway Gardener | Rex Steel | Nana Bea | Pilar Montes | A Country Vet | Wen Shu | E. M. de Lacy | Captain Crumb | Hope Rivers
    says: writing as {} | by {} | the byline is {} | my pen name's {}
    answers: I'm really Pat Doyle but put {} | {}, so my mother won't know | same as my others, {}
    changes: put the author as {} | byline should be {} rather than {old}
  paper:
    kind: text
    aka: stock
    about: paper to print on
    asks: Which paper? | What stock shall we print on?
    values: cream 80gsm | bright white | 50 lb groundwood | recycled natural | silk 130 | heavy gloss | bookwove | Munken Pure | matte coated | ivory laid | 70 lb white | uncoated offset | bible paper | premium colour stock | eggshell | bulky newsprint
    says: printed on {} | use {} for the pages | paper should be {} | on {} inside
    answers: the satin showed fingerprints so {} | {}, it's easier on the eye | the sample I liked was {}
    changes: switch the paper to {} | print on {} instead of {old}
    any: whatever paper is in stock
  pages:
    kind: number
    range: 32 700
    aka: extent
    about: page count
    asks: How many pages? | What's the page count?
    says: it's {} pages | runs to {} pages | page count {} | a {} pager
    answers: was 810 before the edit, now {} | {} with the index | Word says {}
    changes: it's come out at {} pages now | page count is {}, not {old}
  qty:
    kind: number
    range: 2 300
    aka: copies
    about: number of copies
    asks: How many copies? | What quantity?
    says: |
      {} copies | print {} of them | a run of {} | I'll take {} books
    answers: ordered 500 once and never again, so {} | {} should see me through | ah, go on, {}
    changes: make it {} copies | {old} copies won't do, print {}
  binding:
    kind: choice
    aka: format
    about: format of the book
    asks: Paperback, hardback or ebook? | Which format?
    values:
      paperback: paperback | softcover
      hardback: hardback | hardcover | casebound
      ebook: ebook | digital edition | epub
    implies:
      paperback: the bendy kind | printed, but nothing stiff | like an airport novel | cheapest thing you can hold
      hardback: stiff boards and a dust jacket | sturdy enough for a library | nothing floppy | cloth spine, made to last
      ebook: for e-readers only | no paper at all | just a download | people will read it on their phones
    says: as a {} | format is {} | the {} version | bring it out in {}
    answers: |
      {} to start with | my readers keep asking for {} | I suppose {} makes sense
    changes: change the format to {} | do it as {} rather than {old}
  stores:
    kind: list
    aka: channels
    about: where the book will be sold
    asks: Where do you want it sold? | Which retailers?
    values: Amazon | Kobo | Apple Books | Waterstones | Barnes and Noble | Easons | Google Play | Bookshop.org | my own website | library suppliers | Tolino | Booktopia
    says: sell it through {} | list it on {} | distribute to {} | I want it stocked at {}
    answers: Scribd did nothing for me, so {} | {} for now | everyone I know shops at {}
    changes: list it on {} too | add {} as a channel | don't sell through {old} | pull {old} from the channels | {} instead of {old} for distribution
    any: any shop that'll have it
  ship_to:
    kind: address
    aka: delivery
    about: where the copies go
    asks: Where shall we send them? | Delivery address?
    says: send them to {} | deliver to {} | the boxes go to {} | ship to {}
    answers: not 4 Quay Lane any more, it's {} | my sister's, {} | {}, there's always someone in
    changes: deliver to {} instead | the address is {}, not {old}
  signed_page:
    kind: bool
    aka: signing_leaf
    about: whether a blank leaf for signing is added
    asks: Would you like a blank leaf for signing? | Shall we add a signing page?
    implies:
      true: leave me a blank leaf to autograph | I'll need somewhere to write dedications | can't sign them without one | a spare front page wouldn't go amiss
      false: no extra page at the front | I just scribble on the title page | nobody wants my autograph | print it exactly as it stands
  blurb:
    kind: free
    aka: description
    about: description for the shop listing
    asks: What's the blurb? | How would you describe it to readers?
    values: |
      In 1847, Nora leaves Sligo with two children and a stolen map. | Forty soups for cold nights, none taking over 30 minutes.
      A retired detective. A missing bride. Three days until the ferry returns. | poems about my father and the farm he wouldn't sell
      When Mia turns twelve she starts hearing what the crows say, and they are worried about Tuesday. | A plain guide to running a small shop, from someone who failed twice
      I walked from Cork to Santiago at 67. This is what my feet taught me. | Two rival bakers are stuck in one kitchen for the whole of December
    says: |
      the blurb is: {} | for the listing put {} | describe it as follows: {} | back cover should say {}
remarks: I wrote most of it at 5 in the morning | my neighbour Una read it twice | I had 23 rejections from agents | I've just finished Middlemarch | we were in Lisbon in May | my laptop is nine years old
unsupported: write the last chapter for me | find me a literary agent | get me reviewed in the papers | translate it into German | recommend a good thriller | print my wedding invitations
