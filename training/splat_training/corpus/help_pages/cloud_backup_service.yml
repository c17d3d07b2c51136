sections:
- heading: What gets copied
  text: >-
    The agent backs up documents, photos and mail folders by default. Operating system files and applications are
    skipped. USB drives are included provided they are connected at least once every 30 days. There is no limit on the
    size of a single file.
  answers:
    "documents, photos and mail folders": what does it save out of the box | which things are protected by default
    "Operating system files and applications are skipped": does it back up my programs | will Windows itself be copied
    "at least once every 30 days": how often must I plug in my external disk | how regularly does a usb drive need attaching
    "There is no limit on the size of a single file": can it handle a 200 GB video | any cap on big files
- heading: Pricing
  text: >-
    One computer costs $8 monthly or $80 annually. Each additional computer is $5 monthly. Network storage devices
    require the Server plan, billed at $7 per terabyte. Annual plans are refundable during the first 21 days.
  answers:
    "$80": what's a year cost | price if I pay for 12 months
    "$5 monthly": how much to add my wife's laptop | second machine price
    "the Server plan": which subscription do I need for a NAS | what tier covers network storage
    "during the first 21 days": when can I still get my money back | refund window on yearly
- heading: The first upload
  text: >-
    An initial backup of 500 GB takes about four days on a typical home connection. It resumes where it left off after
    a shutdown. To reduce the load on your network, drag the Throttle slider left in Preferences. Later backups run
    hourly and send only the changes.
  answers:
    "about four days": how long for half a terabyte | how long will the first run take
    "It resumes where it left off after a shutdown": will it start over if I turn off my pc | can I power down partway
    "drag the Throttle slider left in Preferences": its hogging my internet, how do I slow it | how to limit bandwidth
    "hourly": how often does it run after that | ongoing backup frequency
- heading: Getting files back
  text: >-
    Restores of up to 250 GB can be downloaded as a ZIP from the web console. For more, we ship a hard drive against a
    $160 deposit. The deposit is repaid if the drive comes back within five weeks. Downloads never incur a fee.
  answers:
    "up to 250 GB": biggest zip I can get | how much can I recover through the browser
    "$160": how much do I put down for a disk by mail | drive deposit
    "within five weeks": when do I have to return the disk | how long can I keep the drive and still get repaid
    "Downloads never incur a fee": are there egress charges | do I pay to pull my data down
- heading: History
  text: >-
    Earlier versions of a file are kept for 90 days, and deleted files for 180. Extended History raises both to three
    years for $2 a month. After a ransomware attack, use the date picker to select a day before the infection.
  answers:
    "90 days": how far back can I get an old draft | version retention on the normal plan
    "$2 a month": cost of longer retention | extended history price
    "use the date picker to select a day before the infection": a virus scrambled everything, how do I recover | how to roll back after ransomware
- heading: Privacy
  text: >-
    Data is encrypted before it leaves your computer. You may choose storage in Oregon or Amsterdam at signup. The
    region cannot be changed later. If you set a private key and lose it, we have no way to recover your files.
  answers:
    "Oregon or Amsterdam": where are the data centers | which locations can hold my stuff
    "The region cannot be changed later": can I move my backup from the US to Europe | possible to switch location afterwards?
    "we have no way to recover your files": forgot my private key, can you help | can support unlock it without my passphrase
- heading: Status messages
  text: >-
    Error 12 means another program has the file open. Error 31 means the local disk has under 2 GB free. Backups pause
    on battery power in order to preserve charge. We send a warning email after seven days without contact.
  answers:
    "another program has the file open": what is error 12 | getting code 12, meaning?
    "the local disk has under 2 GB free": what does 31 mean | why am I seeing error 31
    "in order to preserve charge": why does it stop when my laptop is unplugged | why pause on battery
    "after seven days without contact": when will you alert me that it isn't running | how soon do I get the warning mail
unanswered: |
  what does error 44 mean | can I back up my phone | do you ship the hard drive overseas | how much is an additional computer annually | how much memory does the agent use | is there a Linux client | are you HIPAA compliant | can I share a folder with a friend | do you have a reseller program | what are your support hours
