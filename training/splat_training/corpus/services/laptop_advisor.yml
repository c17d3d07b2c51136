intents:
  pick_laptop:
    aka: productFinder | lptp_search
    about: Shortlist laptops by need and spec
    form: use_case brand budget ram_gb storage_gb ports refurb_ok
    reply: Here's your shortlist.
    says: |
      which laptop should i get | mine takes ten minutes to boot, time for a new one | help me choose a computer | too many models im lost
      {use_case} laptop under {budget} | {brand} with {ram_gb}gb ram and {storage_gb}gb ssd | Hi, I have {budget} from my birthday and [want to run Cyberpunk](use_case=gaming)
      needs {ports}, prefer {brand}, [second hand is fine](refurb_ok=true) | for {use_case}, at least {ram_gb} gigs of memory
      My son [starts college and will be writing essays](use_case=study), can spend {budget} | {storage_gb} GB drive plus {ports}, what fits in {budget}
      always had {brand}, want another for {use_case}, [sealed box only](refurb_ok=false) | {budget} max {ram_gb}gb ram {brand} | is there a {use_case} machine that still has {ports}
  lookup_specs:
    aka: specSheet | model_info
    about: Show the spec sheet of one model
    form: model_name
    reply: Here's the full spec sheet.
    says: |
      show me a spec sheet | I've a model in mind, what's inside it | need the tech details on one | how heavy is this one | look up a specific machine
      specs for {model_name} | what cpu does the {model_name} have | {model_name} battery size? | tell me all about the {model_name}
  faq_ram:
    aka: what_is_ram
    about: Explain memory
    reply: RAM holds what you have open; more means smoother multitasking.
    says: |
      what is ram | why does memory matter | does more ram make it faster | explain ram like im five | what's ddr5 mean | is memory what lets me open tabs | I don't get the ram number
  faq_ssd:
    aka: ssd_vs_hdd
    about: Explain drive types
    reply: SSDs are far faster than hard drives.
    says: |
      ssd vs hdd | what's nvme | is emmc bad | why solid state | are spinning disks obsolete | what does ssd stand for | which drive type is quicker
  faq_price_fresh:
    aka: price_updates
    about: How current the prices are
    reply: Prices refresh every six hours.
    says: |
      are prices live | shop shows a different amount | how often do you update prices | is that today's price | this deal's expired?? | when was the cost last checked | prices look stale
  faq_sell:
    aka: buy_here
    about: Whether we sell laptops ourselves
    reply: We only compare; you buy from the retailer.
    says: |
      do you sell them | can I check out here | are you a shop | who do I actually pay | do you ship | where's the cart | is the order with you or amazon
slots:
  use_case:
    kind: choice
    aka: purpose
    about: main use of the laptop
    asks: Main use case? | What will you do on it? | Gaming, study or creative work?
    values:
      gaming: gaming | games | esports
      study: study | schoolwork | uni
      creative: creative work | content creation | design
    implies:
      gaming: highest frame rates | I live on Steam | Fortnite every night
      study: notes in lectures | essays and homework | revising for exams
      creative: I cut 4K video | Photoshop all day | the most accurate colours for my art
    says: |
      it's for {} | mainly {} | good for {} | I'll use it for {} | built for {}
  brand:
    kind: text
    aka: mfr
    about: preferred maker
    asks: Any brand? | Who should make it? | Favourite manufacturer?
    values: Lenovo | Dell | apple | ASUS | HP | Acer | MSI | Framework | Samsung | Razer | LG | Microsoft
    says: |
      made by {} | I trust {} | {} if possible | stick to {} | brand {}
  model_name:
    kind: text
    aka: product
    about: the specific model
    asks: Which model? | What's it called? | Which one shall I look up?
    values: ThinkPad X1 Carbon | MacBook Air | XPS 13 | zenbook 14 | Legion 5 | Surface Pro | Swift Go | ROG Zephyrus | Galaxy Book | pavilion 15 | Blade 16 | IdeaPad Slim 3
    says: |
      the {} | model is {} | I'm looking at the {} | pull up the {} | box says {}
  budget:
    kind: money
    range: 300 3000
    aka: maxSpend
    about: most they will pay
    asks: Budget? | How much can you spend? | Top price?
    says: |
      under {} | I've got {} | {} max | can spend {} | no dearer than {}
  ram_gb:
    kind: number
    range: 8 64
    aka: memory
    about: minimum RAM in GB
    asks: How much RAM? | Minimum memory? | How many gigs for multitasking?
    says: |
      {}gb ram | {} gigs of memory | ram at least {} | memory {} GB | {} of ram minimum
  storage_gb:
    kind: number
    range: 128 2000
    aka: disk
    about: minimum storage in GB
    asks: How much storage? | What size drive? | How much room for files?
    says: |
      {}gb ssd | {} gigs of storage | drive of {} GB | disk at least {} | {} GB for my files
  ports:
    kind: list
    aka: io
    about: connectors needed
    asks: Which ports? | What do you plug in? | Connectors needed?
    values: HDMI | USB-C | ethernet | an SD slot | headphone jack | Thunderbolt | USB-A | DisplayPort
    says: |
      needs {} | with {} built in | I use {} daily | must include {} | no dongles, I want {}
  refurb_ok:
    kind: bool
    aka: includeUsed
    about: whether refurbished is acceptable
    asks: Is refurb OK? | Would you take a used one? | Include pre-owned?
    implies:
      true: refurbished is fine | don't mind a few scratches | used is greener anyway | ex-office stock works | happy with second hand
      false: brand new only | no refurbs | I want to peel the plastic myself | got burned buying used | nobody else should have owned it
