intents:
  registerToVote:
    aka: Join the roll
    about: getting on the electoral register
    says: |
      register to vote | just turned 18 and want my say in May | I checked and I'm not on the roll, add me | enrol me
  checkRegistration:
    aka: Am I on the roll
    about: whether the user is registered
    says: |
      check my registration | am I already on your list | did I register last time or not | look up Dana Ruiz, 4 Hill St
  registrationDeadline:
    aka: Last day to enrol
    about: the cutoff for registering
    reply: Register 12 working days before the poll.
    says: |
      registration deadline | is it too late to get on the roll for Thursday | last day I can register? | when do the rolls close
  updateRegistrationAddress:
    aka: Voter moved house
    about: changing the registered address
    says: |
      update my address | we've moved two streets over | I'm registered at my old flat | now living at 17 Kings Rd
  cancelRegistration:
    aka: Come off the roll
    about: being removed from the register
    says: |
      cancel my registration | take me off your list altogether | I registered in another state so delete me here | unenrol me
  anonymousRegistration:
    aka: Hide my details for safety
    about: registering without being listed publicly
    says: |
      can I register anonymously | my violent ex mustn't be able to find me on the roll | need my address hidden for safety | silent elector form
  changePartyAffiliation:
    aka: Switch political side
    about: changing the recorded party
    says: |
      change my party affiliation | I'm down as Republican and want to be independent | update my registration to Democrat | make me Green for the primary
  requestPostalBallot:
    aka: Vote by mail signup
    about: applying to vote by post
    says: |
      request a postal ballot | can you send the papers to my house so I needn't go in | rather vote by mail than use a proxy | absentee application
  postalBallotNotArrived:
    aka: Mail vote never came
    about: the ballot has not reached the voter
    says: |
      my postal ballot hasn't arrived | wife's pack came last week, mine didn't | I requested one and the mailbox is still empty | no absentee papers yet
  postalBallotSpoiled:
    aka: Mistake on mail vote
    about: the ballot was marked wrongly or damaged
    says: |
      I spoiled my postal ballot | crossed the wrong box at the kitchen table | it arrived fine but I spilled coffee on it | tore my mail vote, new one?
  trackReturnedBallot:
    aka: Was my mail vote received
    about: whether a sent ballot reached the office
    says: |
      track my ballot | posted it back Monday, have you got it | has my vote arrived at your office | was mine counted
  postalBallotRejected:
    aka: Cure signature problem
    about: a returned ballot was not accepted
    says: |
      my postal ballot was rejected | letter says my signature doesn't match | tracker shows not accepted, how do I fix it | cure form
  cancelPostalVoting:
    aka: Back to voting in person
    about: ending postal voting
    says: |
      cancel my postal vote | stop mailing them, I like going in myself | keep my registration but end the absentee thing | in person from now on
  ballotDropBoxLocations:
    aka: Where to hand in envelope
    about: where to leave a completed ballot
    says: |
      drop box locations | don't trust the mail, where can I leave my sealed envelope | nearest place to deposit a postal ballot | is there a box at the library
  appointProxy:
    aka: Someone votes for me
    about: naming another person to vote
    says: |
      appoint a proxy | I'm offshore that week, can my brother do it for me | could my wife go to the polling station on my behalf | name Jo to cast mine
  findPollingStation:
    aka: Where do I vote
    about: the voter's polling place
    says: |
      find my polling station | is it the school or the church hall for us | where do people at my address go on the day | precinct place for 60614
  pollingHours:
    aka: When polls open and close
    about: election day times
    reply: Polls are open 7am to 10pm.
    says: |
      polling hours | I finish work at 9, will I make it | how early does the station open on the day | close at 10?
  pollingStationAccessibility:
    aka: Disabled voter help
    about: access and aids
    says: |
      is the polling station accessible | I'm blind, how do I mark the paper | will I find a ramp there | wheelchair height booth?
  earlyVoting:
    aka: Advance in-person polls
    about: voting in person before the day
    says: |
      is there early voting | can I go in and do it the weekend before | not postal, in person ahead of election day | advance poll dates
  acceptedVoterId:
    aka: Which documents count
    about: what ID is accepted
    says: |
      what ID is accepted | will my bus pass do at the desk | is an expired passport rejected at the polls | student card ok?
  applyFreeVoterId:
    aka: Get authority certificate
    about: getting an ID for voting
    says: |
      apply for a free voter ID | I don't drive and have nothing with my photo on, can you issue something | have none of the accepted ones so need yours | voter authority certificate
  overseasVoting:
    aka: Expat electors
    about: voting while living abroad
    says: |
      how does overseas voting work | lived in Dubai six years, do I still get a say | can expats register | stationed in Germany, how do I vote
  whoIsOnTheBallot:
    aka: List of candidates
    about: who is standing
    says: |
      who is on the ballot | what are my choices for mayor | list the candidates in my ward | whos running
  standAsCandidate:
    aka: Run for office
    about: becoming a candidate
    says: |
      how do I stand as a candidate | fancy being a councillor myself | signatures needed to get my name on the ballot | nomination papers
  becomePollWorker:
    aka: Election day jobs
    about: working at the election
    says: |
      become a poll worker | do you need paid help on the day | I'd like a job at a polling station | apply as count clerk
  electionResults:
    aka: Who won
    about: the outcome
    says: |
      election results | who got in for Northside | how many votes did each candidate get | did measure B pass
  requestRecount:
    aka: Tally again
    about: asking for votes to be counted again
    says: |
      request a recount | lost by four and I want them gone through again | the result is too close, check the tally | retally ward 6
  reportElectionFraud:
    aka: Vote rigging tip
    about: reporting cheating
    says: |
      report election fraud | a man is going round offering 20 for people's votes | someone's collecting postal ballots and filling them in | they said I'd already voted, somebody used my name
unsupported: |
  who should I vote for | contact my MP | donate to a campaign | renew my passport | when is the next council meeting | start a petition
