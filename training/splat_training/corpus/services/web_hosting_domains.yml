intents:
  domain.register:
    aka: buy_domain | reg_name
    about: Buy a web address
    form: domain years auto_renew
    reply: The domain is yours.
    says: |
      I want {domain} | need an address for my site | grab {domain} for {years} years | buy a dot com | snag {domain} before someone else does
      register {domain} and [never let it lapse](auto_renew=true) | thought of a name, want to own it | get me a url | {years} yr registration pls | claim {domain}
  site.migrate:
    aka: move_hosting | xfer_in
    about: Bring a site over from another host
    form: domain old_host hosting move_on mailboxes
    reply: Our team will move your site.
    says: |
      want to bring my site to you | move {domain} off {old_host} | {old_host} is awful, get me out | can you copy everything across | migrate on {move_on} to {hosting} hosting
      switching providers | {domain} plus {mailboxes} mailboxes from {old_host} | transfer my wordpress here | come over from {old_host}, [want a whole machine to myself](hosting=dedicated) | you do the move for me?
  faq.ssl:
    aka: https_help
    about: Certificate problems
    reply: Turn on the free certificate in your panel.
    says: |
      browser says not secure | no padlock | cert expired | how to get https | visitors see a privacy warning | is ssl free | connection is not private error
  faq.dns:
    aka: records_help
    about: Editing DNS records
    reply: Edit records under Domains, DNS.
    says: |
      add a cname | what are your nameservers | point it at shopify | google wants a txt thing | how long to propagate | change MX | make a subdomain go elsewhere
  faq.backups:
    aka: restore_site
    about: Restoring an earlier copy
    reply: Nightly backups are kept for 30 days.
    says: |
      deleted everything by mistake | go back to yesterday's version | do you keep copies | plugin trashed my pages, rewind? | how often are snapshots | recover my database | restore pls
  complaint.renewal_price:
    aka: price_hike
    about: Renewal costs more than the first year
    reply: First-year offers renew at the standard rate.
    says: |
      it was 99c now its twenty bucks | why did it triple | bait and switch | second year is a ripoff | new customers pay less than me | nobody said it would go up | renewal is robbery
slots:
  domain:
    kind: text
    aka: site_name
    about: the domain name
    asks: Which domain? | What's the web address?
    values: mossandfern.com | jakesplumbing.co.uk | tinyloaf.shop | devnotes.io | priyaphoto.in | surfshack.com.au | oakchoir.org | getwidget.app | baumann-bau.de | catfacts.net
    says: |
      domain is {} | the site's {} | for {} | address {}
  years:
    kind: number
    range: 2 10
    aka: term
    about: registration length
    asks: How many years? | For how long?
    says: |
      {} years | lock it in for {} yrs | a {} year term | pay {} years ahead
  mailboxes:
    kind: number
    range: 2 80
    aka: email_accts
    about: email accounts to move
    asks: How many mailboxes? | How many people have email there?
    says: |
      {} mailboxes | we have {} email accounts | {} inboxes | mail for {} people
  auto_renew:
    kind: bool
    aka: autoRenew
    about: whether it renews by itself
    asks: Auto renew? | Keep it going when the term ends?
    implies:
      true: renew automatically | I'd only forget otherwise | keep charging my card | I can't risk losing it
      false: I'll renew by hand | let it expire after | no recurring charges | it's for a one off event
  old_host:
    kind: text
    aka: current_provider
    about: host being left
    asks: Who's the old host? | Where does the site live now?
    values: GoDaddy | Bluehost | ionos | HostGator | SiteGround | Namecheap | Hostinger | DreamHost | OVH | 123 Reg
    says: |
      currently with {} | it's on {} | leaving {} | {} hosts it
  hosting:
    kind: choice
    aka: plan_type
    about: kind of hosting
    asks: Which hosting plan? | Shared, VPS or dedicated?
    values:
      shared: shared | basic
      vps: VPS | virtual server
      dedicated: dedicated | bare metal
    implies:
      shared: cheapest, it's a tiny blog | don't mind neighbours on the box
      vps: a small VM with root | my own slice but not a whole box
      dedicated: an entire physical machine | hardware nobody else touches
    says: |
      {} hosting | put me on {} | the {} plan | I want {}
  move_on:
    kind: date
    aka: cutover
    about: day of the move
    asks: Which day for the move? | When should we switch over?
    says: |
      do it {} | cut over {} | switch on {} | quietest day is {}
