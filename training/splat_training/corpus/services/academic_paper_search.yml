intents:
  paper.search:
    aka: findPapers | lit_query
    about: search scientific literature
    form: topic author venue pub_type min_cites max_results open_access
    reply: Results are sorted by relevance.
    says: |
      i need sources for thesis | find papers | supervisor says my related work is too thin | what is published on my subject
      {pub_type} about {topic} | works of {author} in {venue} | Hello, I am PhD student, please give {max_results} results on {topic} with minimum {min_cites} citations
      {topic}, [my university has no subscriptions](open_access=true) | did {author} write any {pub_type} on {topic}?
      I am new in {topic} and [want the whole field summarised](pub_type=review) | top {max_results} from {venue}, cited {min_cites} times or more
      deadline tomorrow!! {topic} in {venue}, [paywall is no problem](open_access=false) | only {max_results} hits please, author {author} | over {min_cites} citations, {pub_type}, by {author}
  alert.create:
    aka: followTopic | new_alert
    about: get emailed when new papers appear
    form: topic email
    reply: The alert is active.
    says: |
      tell me when something new comes | I always miss fresh papers | make an alert | want weekly digest | I am afraid to be scooped, keep me updated
      notify me about {topic} | send new {topic} papers to {email} | weekly updates to {email} pls | keep an eye on {topic} for me
  faq.bibtex:
    aka: export_citation
    about: exporting references
    reply: Press Cite for BibTeX, RIS or APA.
    says: |
      bibtex? | how to export to zotero | I need APA format | can I download reference list | is RIS supported | how I cite this | works with endnote?
  faq.citation_counts:
    aka: count_source
    about: how citation counts are computed
    reply: We count citations from indexed papers, monthly.
    says: |
      why citation number is lower than scholar | how you count cites | are self citations included | when counts update | my h-index looks small here | from where is cited-by figure | these counts are accurate?
  faq.retractions:
    aka: withdrawn_papers
    about: how retracted papers are shown
    reply: Retracted papers have a red banner.
    says: |
      do you mark retracted papers | how I know if it was withdrawn | what is red banner | fraud studies are removed? | I fear citing a pulled article | retraction notices shown? | you warn about discredited work?
  faq.languages:
    aka: non_english
    about: which languages are indexed
    reply: We index thirty languages.
    says: |
      only english? | you have spanish journals | are chinese articles indexed | which languages | can I query in german | is there non-english content | my language is covered?
slots:
  topic:
    kind: text
    aka: query
    about: research subject
    asks: Which topic? | What are you researching? | Keywords?
    values: graph neural networks | CRISPR | soil microbiome | sleep and memory | perovskite solar cells | minimum wage | Alzheimer's disease | dark matter | urban heat islands | code switching | microplastics | Bayesian inference
    says: |
      about {} | my subject is {} | on {} | I research {} | keyword {}
  venue:
    kind: text
    aka: journal
    about: journal or conference
    asks: Which venue? | Published where? | Any particular journal?
    values: Nature | The Lancet | NeurIPS | PLOS ONE | Physical Review Letters | Cell | IEEE Access | Econometrica | BMJ | Journal of Ecology | ACL | Science Advances
    says: |
      published in {} | from {} | journal is {} | appeared in {} | restrict to {}
  author:
    kind: person
    aka: au
    about: who wrote the paper
    asks: Which author? | Written by whom? | Any researcher in mind?
    says: |
      by {} | {} is first author | written by {} | from lab of {} | coauthored by {}
  pub_type:
    kind: choice
    aka: docType
    about: kind of publication
    asks: Publication type? | Reviews, preprints or theses? | What sort of document?
    values:
      review: reviews | survey papers | review articles
      preprint: preprints | working papers | arxiv drafts
      thesis: theses | dissertations | doctoral theses
    implies:
      review: broadest overview possible | something summarising the field | one text comparing all studies
      preprint: the very newest, before refereeing | not yet accepted anywhere | what authors posted before submission
      thesis: what students wrote to graduate | the long ones defended before a committee | somebody's whole PhD
    says: |
      only {} | I want {} | filter to {} | {} are best for me | show {}
  min_cites:
    kind: number
    range: 5 500
    aka: citation_floor
    about: minimum citation count
    asks: Minimum cites? | How often must it be referenced? | Citation threshold?
    says: |
      at least {} citations | cited {} times or more | over {} cites | citation count from {} | not less than {} citations
  max_results:
    kind: number
    range: 3 50
    aka: limit
    about: how many results to show
    asks: How many results? | How long should the list be? | Number of hits?
    says: |
      show {} results | top {} | {} hits is enough | list only {} | give me {} items
  open_access:
    kind: bool
    aka: oa_only
    about: only free full text
    asks: Open access only? | Must it be free to read? | Hide paywalled papers?
    implies:
      true: free pdf only | I cannot pay for articles | no paywalls | I have no library login | open access please
      false: paywalled is ok | my institute subscribes to everything | include closed ones | library will get it for me | free or not, no matter
  email:
    kind: email
    aka: notify_addr
    about: address for alerts
    asks: Your email? | Where do I send alerts? | Which inbox?
    says: |
      send to {} | my mail is {} | use {} | alerts go to {} | write me on {}
