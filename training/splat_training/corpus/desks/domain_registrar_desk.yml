intents:
  domain_availability:
    aka: IsNameFree
    about: whether a domain can be registered
    says: |
      Is this domain available? | has anybody got rosiesjam.com yet | before I register, check if the .net is free | bluefern.io taken?
  domain_register:
    aka: BuyNewName
    about: buying an unregistered domain
    says: |
      I want to register a domain | starting a pottery business and need my own web address | it's available so I'll take it for two years | buy kilnandco.uk
  domain_renew:
    aka: ExtendRegistration
    about: paying for more time
    says: |
      renew my domain | It runs out next month and I want three more years | not expired yet, let me pay for the renewal now | extend hartley.org
  domain_renewal_price:
    aka: YearTwoCost
    about: what renewing costs
    reply: A .com renews at 14 dollars a year.
    says: |
      How much is renewal? | it's 99p now but what do I pay in year two | is renewing dearer than registering | .io yearly cost after promo
  domain_expiry_date:
    aka: WhenRegistrationEnds
    about: when the domain runs out
    says: |
      when does my domain expire | How long am I paid up for? | what's the last day I can renew | end date for hartley.org
  domain_recover_expired:
    aka: RedemptionRestore
    about: getting back a lapsed domain
    says: |
      My domain expired, can I get it back? | missed all the reminders and now my site's a parking page | forgot to renew 40 days ago, is it too late | in redemption, help
  autorenew_disable:
    aka: LetItLapse
    about: stopping automatic renewal
    says: |
      turn off auto renew | Project's dead, don't bill me for it next year | just let the domain expire when it's due | no more automatic charges
  autorenew_enable:
    aka: KeepAutomatically
    about: renewing automatically
    says: |
      Switch on auto renew | I'm forgetful, just bill me every year so I never lose it | don't want it to expire ever again, make it automatic | autorenew on for all
  transfer_in:
    aka: BringNameHere
    about: moving a domain from another registrar
    says: |
      transfer my domain to you | I've six at GoDaddy and want them all here | got the auth code from my old registrar, where does it go | moving over from Gandi
  transfer_out:
    aka: MoveNameAway
    about: moving a domain to another registrar
    says: |
      I want to transfer my domain away | taking everything to Porkbun, what do I need from you | unlock it and give me the EPP code, same owner | leaving for another registrar
  transfer_duration:
    aka: RegistrarMoveTime
    about: how long a transfer normally takes
    reply: Transfers take five to seven days.
    says: |
      How long does a transfer take? | if I start switching registrar today will it be done by launch | typical days for moving a .com in | transfer time
  transfer_rejected:
    aka: RegistrarMoveFailed
    about: a transfer was refused
    says: |
      my transfer was rejected | Tried moving it over and got denied, 60 day rule or something | transfer in failed with invalid auth code | losing registrar said no
  owner_change:
    aka: NewRegistrant
    about: giving a domain to someone else
    says: |
      Change the owner of my domain | sold the cafe and the buyer gets the web address too | transfer it into my partner's name, staying with you | new registrant
  nameservers_change:
    aka: DelegateElsewhere
    about: using other nameservers
    says: |
      how do I change nameservers | Cloudflare gave me two addresses starting with ns, where do they go | I want Route 53 to manage all DNS records instead of you | custom NS
  dns_add_record:
    aka: NewZoneEntry
    about: creating a DNS record
    says: |
      Add a DNS record | Google wants me to paste a TXT string to prove it's mine | keeping your nameservers, I just need a new CNAME | create A for shop
  dns_delete_record:
    aka: RemoveZoneEntry
    about: removing a DNS record
    says: |
      delete a dns record | There's a leftover MX from my old host that needs to go | added the CNAME twice, remove one | drop the AAAA
  dns_change_not_showing:
    aka: PropagationDelay
    about: a DNS change has not taken effect
    says: |
      My DNS change isn't showing | pointed it at the new IP this morning and still get the old site | added the record hours ago, dig returns nothing | still not propagated
  website_redirect:
    aka: UrlForwarding
    about: sending visitors to another address
    says: |
      redirect my domain to another site | Anyone typing my name should land on my Etsy shop | forward web visitors, not email, from .net to .com | 301 setup
  email_forwarding:
    aka: MailAlias
    about: passing mail on to another inbox
    says: |
      Set up email forwarding | want anything sent to hello@ to land in my Gmail | no mailbox needed, just redirect the mail | catch-all to my hotmail
  mailbox_create:
    aka: HostedInbox
    about: a real inbox on the domain
    says: |
      create a mailbox | New hire needs her own sam@ to log in to and send from | forwarding isn't enough, I want a proper inbox | 3 IMAP accounts
  ssl_buy:
    aka: OrderCertificate
    about: getting a certificate
    says: |
      I want to buy an SSL certificate | never had the padlock on my site, what do I purchase | need to order a cert first, I'll install it myself | wildcard cert please
  ssl_install:
    aka: DeployCertificate
    about: putting a certificate on a server
    says: |
      how do I install my SSL | I've a .crt and a .key and no idea where they go in nginx | bought the cert, now how does it get on cPanel | set up ca bundle
  ssl_expired:
    aka: CertificateLapsed
    about: the certificate has run out
    says: |
      My SSL has expired | visitors suddenly get ERR_CERT_DATE_INVALID | domain's renewed but the browser says the certificate is out of date | cert ran out at midnight
  whois_privacy:
    aka: MaskRegistrantDetails
    about: hiding personal details from lookups
    reply: Privacy is free. Switch it on under Contacts.
    says: |
      turn on whois privacy | Anyone can look up my home address and I'm getting spam calls | hide the owner's name from the public | redact my details
  whois_update_contact:
    aka: EditRegistrantDetails
    about: correcting the contact details on record
    says: |
      Update my whois contact | moved house and the registry has my old street | same owner, different phone number | fix admin contact email
  domain_suspended:
    aka: ClientHold
    about: the registrar put a domain on hold
    says: |
      why is my domain suspended | Status says clientHold and everything's dark | it hasn't expired but you've frozen it | ICANN hold notice??
  report_phishing_domain:
    aka: AbuseComplaint
    about: a domain is used for scams
    reply: Send the address and evidence to our abuse team.
    says: |
      Report a phishing domain | one of your customers is running a copy of our login page | please suspend paypa1-help.com, it steals passwords | scam site registered with you
  supported_extensions:
    aka: WhichTlds
    about: which endings are sold
    reply: We sell over 400 endings.
    says: |
      which extensions do you support | Do you do .ie or .co.nz at all? | what endings can be registered through you | TLD list
unsupported: |
  can you design my logo | my WordPress is slow | what's my domain worth | how do I rank on Google | do you rent servers | I forgot my account password
