intents:
  request_assessment:
    aka: conserve_artwork | condition_report
    about: The client wishes a damaged or dirty picture to be examined for treatment.
    form: subject medium problems owner artist studio_day framed
    reply: A conservator will examine the picture.
    says: |
      my painting is damaged | it's gone so brown you can't see the faces | picture fell off the wall onto a chair | can you restore an old canvas
      I have a {subject} in {medium} with {problems} | {owner} writing, about a {subject} by {artist} that needs care
      may I bring a damaged {medium} on {studio_day}, [it's still in its gilt surround](framed=true) | found a {subject} in the loft, {problems}, signed {artist}
      {problems} on our {subject}, is {studio_day} possible | a grubby {subject}, [thin washes on paper](medium=watercolour), [just the loose sheet](framed=false)
      Our parish owns a {medium} by {artist} in a sorry state | I'm {owner}, could you examine {problems} on {studio_day}
      movers wrecked my {artist}!! {problems} | {subject}, {medium}, belongs to {owner}, needs cleaning up
  request_records:
    aka: treatment_report_copy | past_file
    about: The client wants the record of an earlier treatment.
    form: accession owner artist subject
    reply: We shall send a copy of the file.
    says: |
      need a copy of the treatment report | auction house asks what you did to it | do you still have the before and after photos | lost the paperwork from last time
      file {accession} please | you treated a picture for {owner}, may I have the notes | records for the {subject}, number {accession} | resend the report on our {artist} | {owner} here, after the dossier for {accession}
  ask_diy_cleaning:
    aka: clean_at_home
    about: Whether one may clean a picture oneself.
    reply: Please use nothing but a soft dry brush.
    says: |
      can I clean it myself | does the bread trick work | is a damp cloth safe | ok to dust it? | saw someone use potato online | white spirit on varnish? | what can I wipe it with
  ask_hanging:
    aka: display_advice
    about: Where a picture may safely hang.
    reply: Away from sunlight, heat and damp walls.
    says: |
      is above a radiator bad | where should I hang it | does sunlight harm it | bathroom ok for art? | are picture lights safe | outside wall a problem | best room for it
  ask_value_effect:
    aka: restoration_and_price
    about: Whether treatment alters market value.
    reply: Sympathetic treatment usually supports value.
    says: |
      will restoring lower its value | do buyers prefer untouched | worth treating before a sale? | does retouching hurt the price | will it fetch more cleaned | do dealers mind relining | is it a good investment to restore
  ask_authentication:
    aka: is_it_real
    about: Whether the studio authenticates works.
    reply: We do not attribute or authenticate.
    says: |
      can you tell if it's genuine | do you authenticate | is it a print or real | who painted mine | do you issue certificates of authenticity | could you spot a forgery | can you verify a signature
slots:
  subject:
    kind: text
    aka: depicts
    about: What the picture shows.
    asks: What is the subject? | What does it depict? | How would you describe the picture?
    values: portrait | seascape | still life | landscape | Madonna | hunting scene | street scene | nude | harbour view | family group | horse study | miniature
    says: |
      it's a {} | a small {} | shows a {} | subject is a {} | our {}
  medium:
    kind: choice
    aka: technique
    about: The paint used.
    asks: What is the medium? | Oil, watercolour or acrylic? | What was it painted with?
    values:
      oil: oil | oil on canvas | oil on board
      watercolour: watercolour | aquarelle | watercolor
      acrylic: acrylic | acrylic on canvas | polymer paint
    implies:
      oil: thick and varnished like an old master | smells of linseed | the slowest drying kind
      watercolour: thin washes on paper | the most delicate, see-through kind | done from a little tin of pans
      acrylic: modern plasticky stuff | the fastest drying kind | Liquitex tubes
    says: |
      it's {} | painted in {} | medium is {} | done in {} | label says {}
  problems:
    kind: list
    aka: condition_issues
    about: Visible damage.
    asks: What problems can you see? | What is its condition? | What worries you?
    values: flaking | a tear | yellowed varnish | mould spots | nicotine staining | foxing | a dent | water marks
    says: |
      it has {} | I can see {} | suffering from {} | there's {} | worried about {}
  owner:
    kind: person
    aka: client_name
    about: Who owns the picture.
    asks: Who is the owner? | Your name, please? | To whom does it belong?
    says: |
      it belongs to {} | I am {} | owner is {} | property of {} | in the collection of {}
  artist:
    kind: person
    aka: painter
    about: Who painted it.
    asks: Who is the artist? | Who painted it? | What does the signature read?
    says: |
      painted by {} | signed {} | artist is {} | attributed to {} | a work by {}
  studio_day:
    kind: date
    aka: appointment
    about: Day of the examination.
    asks: Which day at the studio? | When might you come? | What date is convenient?
    says: |
      I could come {} | bring it {} | {} is convenient | appointment on {} | see it {}
  framed:
    kind: bool
    aka: in_frame
    about: Whether it is in a frame.
    asks: Is it framed? | Does it come in a frame? | Is there a moulding round it?
    implies:
      true: still in its gilt surround | behind glass in oak | frame's original | has a heavy carved border | we had it framed years ago
      false: just the loose sheet | bare stretcher | rolled in a tube | never been framed | you can see the tacks on the edges
  accession:
    kind: code
    aka: file_no
    about: Studio file number.
    asks: File number? | Our accession reference? | What is on our label at the back?
    values: C%%.%%% | PC-%%%%
    says: |
      file {} | label reads {} | reference {} | your number was {} | accession {}
