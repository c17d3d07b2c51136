intents:
  paper-jam:
    aka: sheetStuckInside
    about: paper is caught in the printer
    says: |
      I have a paper jam | half a sheet is concertinaed in the rollers | it feeds in and then gets wedged | torn bit stuck at the back
  paper-not-feeding:
    aka: trayPickupFailure
    about: the printer does not pull paper in
    says: |
      paper won't feed | tray's full but it insists it's empty | no jam, rollers just spin and grab nothing | wont pick up the sheet
  feeds-multiple-sheets:
    aka: doublePick
    about: several sheets go through together
    says: |
      it feeds multiple sheets | grabs five at a time | paper goes through in a clump | two pages pulled together, every job
  blank-pages:
    aka: nothingOnOutput
    about: pages come out empty
    says: |
      printing blank pages | goes through all the motions and comes out pure white | ink's full yet not a mark on the paper | empty sheets only
  streaks-on-page:
    aka: bandingLines
    about: lines across the print
    says: |
      streaks on my prints | photos look like they're behind a venetian blind | thin blank lines run through the text | horizontal banding
  wrong-colours:
    aka: tintIsOff
    about: colours do not match
    says: |
      colours are wrong | everyone in the wedding photo looks green | no streaks but red prints as orange | pink sky??
  wet-smudged-ink:
    aka: printSmears
    about: ink smears on the page
    says: |
      ink is smudging | touch the letter and my thumb's black | colours are right but they never dry | text smears as it comes out
  order-cartridges:
    aka: buyInk
    about: buying ink
    says: |
      order cartridges | nearly out of black, send me more | level's low so I'd like to buy a multipack | 2 x 305XL please
  which-cartridge-fits:
    aka: inkCompatibility
    about: the right cartridge for a model
    says: |
      which cartridge fits my printer | in the shop, is it 304 or 305 for a 2720 | don't want to order the wrong ink, what number do I need | will XL go in mine
  replace-cartridge:
    aka: swapInkSteps
    about: how to change a cartridge
    says: |
      how do I replace a cartridge | got the new black here, how does the old one come out | I know which fits, just show me how to put it in | changing the cyan, steps
  cartridge-not-recognised:
    aka: inkRejectedError
    about: the printer refuses a cartridge
    says: |
      cartridge not recognised | brand new genuine black and it says missing or damaged | replaced the yellow and it claims there's none in | chip can't be read
  recycle-cartridges:
    aka: returnEmpties
    about: disposing of empties
    reply: Post them back in our free envelope.
    says: |
      can I recycle cartridges | drawer full of empties and I hate to bin them | what do I do with the old one after replacing | freepost bag for used inks
  check-ink-level:
    aka: supplyRemaining
    about: how much ink is left
    says: |
      check ink levels | is there enough black left for my dissertation | how full are the cartridges | magenta %
  pause-ink-subscription:
    aka: holdRefillPlan
    about: a temporary break from the plan
    says: |
      pause my ink subscription | abroad till March, can the monthly plan sleep till then | don't cancel, just skip two months | freeze my plan over summer
  cancel-ink-subscription:
    aka: endRefillPlan
    about: ending the plan
    says: |
      cancel the ink subscription | sold the printer so stop billing me for good | not a pause, I want out | end my 4.49 plan
  extra-page-charges:
    aka: overageFee
    about: fees for going over the plan
    reply: Each extra ten pages costs one pound.
    says: |
      why the extra page charges | plan's 50 a month, I did 80, what do I owe | my subscription was £3 more than normal | overage rate?
  printer-shows-offline:
    aka: computerCantReachDevice
    about: the computer lists the printer as offline
    says: |
      printer says offline | it's on and right next to me but Windows has it greyed out | wifi's set up, laptop still says unavailable | mac can't reach it today
  set-up-wifi:
    aka: joinWirelessNetwork
    about: connecting the printer to a network
    says: |
      set up wifi on the printer | new router, how do I tell it the password | want to ditch the cable and have it on the network | WPS steps
  download-driver:
    aka: getInstallerSoftware
    about: getting the software
    says: |
      where do I download the driver | it came with a CD and my laptop has no slot | need the set up software for Windows 11 | linux ppd?
  print-from-phone:
    aka: mobilePrinting
    about: printing from a mobile
    says: |
      how to print from my phone | boarding pass is on my iPhone and I want it on paper | it's on wifi already, how do I send from Android | airprint how
  print-double-sided:
    aka: duplexSetting
    about: printing on both sides
    says: |
      print double sided | I'd like to use the back of each sheet too | stop leaving the reverse blank | duplex on
  print-black-only:
    aka: greyscaleSetting
    about: printing without colour
    says: |
      print in black only | cyan's run out and it's just a letter, can I go without | don't use the colour cartridge | greyscale option where
  cancel-print-job:
    aka: clearQueue
    about: stopping a job
    says: |
      cancel the print job | sent 400 copies by accident MAKE IT STOP | abort the document that's feeding through | clear queue
  scan-to-computer:
    aka: digitiseToPc
    about: saving a scan on a computer
    says: |
      scan to my computer | I need this certificate as a PDF on my laptop | not by email, save the scan in my Documents | get old photos onto the mac
  scan-to-email:
    aka: digitiseAndMail
    about: sending a scan by email
    says: |
      scan to email | can the machine send this signed form straight to my solicitor's inbox | skip the computer and mail the scan direct | glass to gmail
  make-photocopy:
    aka: duplicateDocument
    about: copying a page
    says: |
      make a photocopy | I've one worksheet and need thirty | don't want to save a scan, just a paper duplicate | xerox my passport
  clean-printhead:
    aka: nozzleFlush
    about: running the cleaning cycle
    reply: Choose Maintenance, then Clean.
    says: |
      how do I clean the printhead | unused for a year, is there a cycle to unclog the nozzles | alignment's done, now how do I run head cleaning | deep flush
  align-printhead:
    aka: calibrationSheet
    about: running alignment
    says: |
      align the printhead | where's that calibration sheet where you pick the straightest box | cleaned it already, next I need alignment | recalibrate heads
unsupported: |
  can it send a fax | is there a trade in scheme | the lid hinge snapped | do you make 3D printers | turn off the beep | how long's the warranty
