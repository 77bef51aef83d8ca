# Model-written starter scenes: office, home office, school and running a small business.
- title: Working From Home @ The Shortest Commute
  context: home office furniture and computer desk equipment
  departments: [office, home, electronics]
  not: [kids, gaming, outdoor]
  kinds:
    - computer desk / writing desk / office desk
    - {kind: office chair / desk chair / task chair / executive chair, not: [cover, caster]}
    - desk lamp
    - computer monitor / lcd monitor / led monitor
    - {kind: wireless keyboard / computer keyboard / usb keyboard, not: [piano, midi, replacement]}
    - wireless mouse / computer mouse / optical mouse
    - laptop stand / laptop riser
    - webcam / web camera
    - desk organizer / desk organiser / desk tidy
    - filing cabinet / file cabinet
    - {kind: inkjet printer / laser printer / multifunction printer, not: [cartridge, toner]}
    - desk pad / desk mat / mouse pad / mousepad
    - chair mat / chairmat
    - bookcase / bookshelf
    - surge protector / power strip
    - {kind: stapler, not: [upholstery, pneumatic, gun]}
    - paper shredder
    - computer speaker / pc speaker
    - usb headset / computer headset
    - usb hub / docking station
    - monitor stand / monitor riser
    - pen holder / pencil cup
    - desktop computer / desktop pc
- title: Healthy Desk Posture @ Sit Well, Stand Often
  context: ergonomic office seating and workstation supports
  departments: [office, electronics, home, health]
  kinds:
    - standing desk / adjustable desk / sit stand desk
    - ergonomic chair / mesh task chair
    - monitor arm / monitor riser / monitor stand / monitor mount
    - ergonomic keyboard / split keyboard
    - ergonomic mouse / vertical mouse
    - wrist rest / palm rest / wrist pillow
    - {kind: desk footrest / desk foot rest / ergonomic footrest / adjustable footrest, not: [chair]}
    - {kind: lumbar cushion / lumbar support pillow / lumbar support / backrest, not: [car, throw, decorative, belt, brace, motorcycle]}
    - {kind: anti fatigue mat / standing mat, not: [kitchen]}
    - keyboard tray / keyboard drawer
    - kneeling chair
    - desk converter
    - office seat cushion / coccyx cushion
    - copy holder / copyholder / desktop document holder
    - laptop stand / laptop riser / notebook stand
    - {kind: trackball, not: [replacement]}
    - ergonomic mouse pad / gel mouse pad
    - balance ball chair
    - ergonomic stool / saddle stool / wobble stool
    - desk bike / desk treadmill / desk elliptical
    - posture corrector
- title: Back to School @ Ready for the First Bell
  context: school stationery and backpacks for pupils
  departments: [office, luggage, kitchen, crafts]
  kinds:
    - school backpack / school bag / bookbag / kids backpack / student backpack / book bag
    - pencil case / pencil pouch / pencil box
    - composition notebook / spiral notebook / exercise book / composition book / wirebound notebook
    - {kind: pencil, not: [charcoal, carpenter, pastel, stylus, marking, eyebrow, lip, skirt, cup, welding]}
    - {kind: eraser, not: [board, whiteboard, kneaded, electric]}
    - pencil sharpener
    - lunch box / lunch bag / lunchbox
    - {kind: glue stick, not: [hot, gun, melt]}
    - {kind: ruler, not: [quilting, sewing, patchwork, machinist]}
    - {kind: crayon, not: [lumber, marking]}
    - kids scissors / school scissors / student scissors / blunt scissors
    - pocket folder / pocket portfolio
    - ring binder / view binder
    - washable marker / felt tip pen
    - kids water bottle
    - colored pencil / coloured pencil
    - {kind: ballpoint pen / ball pen, not: [refill, luxury]}
    - {kind: highlighter, not: [makeup]}
    - filler paper / notebook paper / loose leaf paper
    - school glue
    - binder divider / index divider
    - student planner
    - locker shelf / locker organizer
- title: Studying for Exams @ Make It Stick
  context: study and revision stationery for students
  departments: [office, books, electronics, home]
  kinds:
    - {kind: highlighter, not: [makeup]}
    - index card / revision card / record card
    - sticky note / self stick note / post it note
    - study guide / revision guide / exam prep book / test prep book
    - scientific calculator / graphing calculator
    - academic planner / student planner / study planner
    - subject notebook / college ruled notebook / spiral notebook / wirebound notebook
    - page flag / page marker / index tab / tape flag
    - book stand / book holder
    - study lamp / desk lamp
    - mechanical pencil
    - gel pen
    - correction tape / correction fluid
    - study timer / pomodoro timer
    - filler paper / refill pad
    - {kind: flash card / flashcard, not: [toddler, baby, preschool]}
    - {kind: ballpoint pen, not: [refill]}
    - legal pad / writing pad
    - {kind: dictionary / thesaurus, not: [safe]}
    - index card box / card file
    - book light / reading light
- title: Setting Up the Classroom @ A Teacher's Fresh Start
  context: classroom teaching aids and decorations for teachers
  departments: [office, toys, crafts]
  kinds:
    - bulletin board border / bulletin board trim / scalloped border / border trimmer
    - classroom poster / educational poster / learning chart / classroom chart
    - pocket chart
    - lesson planner / teacher planner / lesson plan book
    - reward sticker / teacher sticker / motivational sticker / incentive sticker
    - dry erase marker / whiteboard marker
    - dry erase lapboard / dry erase pocket
    - teacher stamp
    - classroom rug / classroom carpet
    - electric pencil sharpener
    - laminator
    - {kind: world globe / world map / desk globe, not: [scratch, bar]}
    - sentence strip
    - grade book / class record book
    - desk name plate / student nameplate
    - construction paper
    - bulletin board set / classroom decoration
    - classroom cutout / bulletin board letter
    - {kind: chalk, not: [tailor, billiard, line, marking, paint, sidewalk]}
    - whiteboard / dry erase board
    - incentive chart / reward chart
    - award certificate
    - classroom timer
    - student desk / classroom chair
    - book bin / classroom caddy
    - hall pass
- title: Learning at Home @ Lessons at the Kitchen Table
  context: homeschool learning aids for reading and maths
  departments: [toys, office, books]
  age: child
  kinds:
    - {kind: workbook / activity book, not: [adult, therapy, anxiety]}
    - {kind: flash card / flashcard, not: [memory, compact]}
    - math manipulative / counting cube / linking cube
    - abacus
    - magnetic letter / alphabet magnet
    - handwriting paper / handwriting practice book
    - phonics game / sight word game
    - math game / maths game
    - learning clock / teaching clock
    - pencil grip
    - fraction tile / fraction circle
    - base ten block
    - multiplication chart / alphabet chart / times table poster
    - science kit / experiment kit
    - number line / hundred board / hundred chart
    - pattern block / tangram
    - alphabet puzzle / number puzzle
    - {kind: play money, not: [prop]}
    - counting bear / math counter
    - spelling game / alphabet game
    - dry erase lapboard
    - {kind: world globe / world map, not: [scratch, bar]}
- title: In the Meeting Room @ Get Everyone Aligned
  context: conference room furniture and presentation equipment
  departments: [office, electronics, home, industrial]
  kinds:
    - conference table / meeting table
    - conference chair
    - {kind: whiteboard / dry erase board / white board / markerboard / marker board, not: [kids, fridge, refrigerator]}
    - flip chart / easel pad / flipchart
    - dry erase marker / whiteboard marker
    - {kind: projector, not: [star, galaxy, christmas, night, headlight, lamp, bulb, lens]}
    - projector screen / projection screen
    - presentation clicker / wireless presenter / presentation remote / laser presenter
    - {kind: conference speakerphone / conference phone / speakerphone, not: [car]}
    - conference camera
    - whiteboard eraser / dry erase eraser / board eraser
    - presentation easel / display easel / flipchart easel
    - lectern / podium
    - conference microphone
    - {kind: laser pointer, not: [cat, pet, sight]}
    - hdmi cable
    - presentation cart / av cart / projector cart
    - projector mount
    - training table
    - name tent / tent card
    - flip chart marker
    - document camera
- title: Taming the Paperwork @ A Place for Every Page
  context: filing and document storage for the office
  departments: [office, home]
  kinds:
    - file folder / manila folder / classification folder / fastener folder
    - hanging folder / suspension file / hanging file
    - filing cabinet / file cabinet / lateral file / vertical file
    - {kind: paper shredder / cross cut shredder / shredder, not: [cheese, meat, chipper, vegetable, leaf, salad, chicken]}
    - expanding file / accordion file
    - letter tray / paper tray / desk tray
    - ring binder / lever arch file / view binder
    - sheet protector / punched pocket / page protector
    - binder divider / tab divider / index divider
    - label maker / labeler
    - file box / archive box
    - {kind: hole punch, not: [leather, belt, metal, knockout]}
    - binder clip
    - document scanner
    - file sorter / file organizer / wall file
    - paper clip / paperclip
    - {kind: stapler, not: [upholstery, pneumatic, gun]}
    - file label / filing label
    - file jacket / file pocket
    - magazine file / magazine holder
    - index tab / folder tab
    - staple remover
    - file cart
- title: Shipping Online Orders @ Packed and Posted
  context: packing and shipping materials for parcels
  departments: [office, industrial]
  kinds:
    - shipping box / mailing box / corrugated box / shipping carton / cardboard box
    - bubble mailer / padded envelope / padded mailer / cushioned mailer
    - poly mailer / mailing bag
    - packing tape / packaging tape / parcel tape / shipping tape / carton sealing tape
    - shipping label / mailing label / address label
    - thermal label printer / shipping label printer / label printer
    - postal scale / shipping scale / postage scale
    - tape gun / packing tape dispenser / carton tape dispenser
    - bubble wrap / bubble cushioning / bubble roll / bubble pouch
    - packing paper
    - fragile sticker / fragile label
    - thank you sticker
    - mailing tube / postal tube
    - packing peanut / air pillow
    - packing list envelope
    - box cutter / carton cutter
    - rigid mailer / photo mailer / corrugated mailer
    - foam wrap / packing foam
    - kraft paper roll
    - poly bag / reclosable bag
    - stretch wrap / stretch film
    - impulse sealer
    - catalog envelope / clasp envelope
- title: Opening a Shop @ Ready for Customers
  context: retail store fixtures and checkout equipment
  departments: [industrial, office, electronics]
  kinds:
    - cash register
    - cash drawer
    - barcode scanner / bar code scanner
    - receipt printer
    - thermal paper roll / receipt paper / till roll / register roll / pos paper
    - open sign
    - price gun / pricing gun / tagging gun / pricemarker
    - price tag / price label / merchandise tag / marking tag / pricemarker label
    - merchandise bag / retail bag / thank you bag
    - {kind: mannequin, not: [cpr, hair, cosmetology, drawing]}
    - garment rack / clothing rack
    - counterfeit pen / counterfeit detector / bill detector
    - sidewalk sign / pavement sign
    - credit card reader
    - slatwall hook / gridwall panel
    - shopping basket
    - sign holder
    - retail display rack / display showcase
    - cash box
    - sale sign / store hours sign
    - size divider / hanger size marker
    - tagging fastener / tagging barb
    - pos terminal / pos system
- title: Selling at the Market @ A Stall Worth Stopping For
  context: craft fair and trade show booth displays
  departments: [office, industrial, garden, home]
  kinds:
    - {kind: pop up canopy / pop up gazebo / instant canopy / canopy tent, not: [bed, beach, replacement]}
    - {kind: folding table, not: [tray, camping, massage, laptop]}
    - fitted tablecloth / spandex table cover
    - cash box / money box
    - banner stand / retractable banner
    - chalkboard sign / sidewalk sign
    - display riser
    - sign holder
    - brochure holder / leaflet holder / literature holder
    - business card holder
    - kraft paper bag / kraft bag
    - price tag / merchandise tag / hang tag / price sticker
    - canopy weight / gazebo weight
    - jewelry display / jewellery display
    - credit card reader
    - receipt book / sales order book
    - tabletop easel / display easel
    - table skirt
    - cellophane bag / cello bag
    - earring card / jewelry display card
    - folding chair
- title: Doing the Books @ Every Penny Accounted For
  context: bookkeeping and tax records for small businesses
  departments: [office, electronics, books]
  kinds:
    - {kind: ledger / account book / columnar pad / columnar book / bookkeeping record / accounting book, not: [board, crypto]}
    - printing calculator / desktop calculator / adding machine / financial calculator / business calculator
    - receipt book
    - invoice book / sales order book / purchase order book
    - tax form
    - accounting software / tax software
    - receipt organizer / bill organizer
    - receipt scanner
    - check register / checkbook register
    - mileage log
    - numeric keypad / number pad
    - date stamp / paid stamp / dater
    - coin wrapper / coin sorter / coin counter
    - money counter / bill counter / currency counter
    - deposit bag / bank bag
    - calculator ribbon / calculator ink roller
    - adding machine roll / calculator paper
    - business check / check paper / voucher check
    - check envelope / double window envelope
    - time card / payroll book
    - cash box
    - currency strap / currency band
    - expense book / petty cash book
- title: At the Front Desk @ A Good First Impression
  context: reception and waiting room furniture and signs
  departments: [office, industrial, home]
  kinds:
    - reception desk
    - guest chair / reception chair / waiting room chair / reception sofa / reception bench
    - visitor log book / visitor book / visitor register / guest register
    - call bell / service bell / desk bell
    - {kind: name badge / visitor badge / name tag, not: [pet, dog, luggage]}
    - badge holder / id holder
    - {kind: lanyard, not: [safety, shock, tool]}
    - appointment book
    - desk phone / corded phone / office phone / corded telephone / ip phone
    - message pad / message book
    - brochure holder / literature rack / literature holder / literature display
    - counter pen
    - suggestion box
    - stanchion / queue barrier / crowd control post
    - clipboard
    - {kind: business card holder, not: [wallet, pocket, book]}
    - sign holder
    - desk name plate / desk nameplate
    - telephone headset / phone headset
    - time clock
    - coat rack / coat stand
    - key cabinet
    - rotary card file
- title: Planning the Year @ Goals on Paper
  context: planners, calendars and scheduling stationery
  departments: [office, books]
  kinds:
    - {kind: weekly planner / daily planner / monthly planner / planner / day planner / agenda, not: [wedding, meal, lesson]}
    - wall calendar / monthly calendar
    - desk calendar / desk pad calendar / daily calendar
    - dry erase calendar / whiteboard calendar
    - list pad / to do notepad
    - planner sticker
    - goal journal / goal planner
    - habit tracker
    - budget planner / budget binder
    - planner refill / planner insert / calendar refill
    - cork board / bulletin board / notice board / corkboard
    - push pin / drawing pin / pushpin / thumb tack
    - sticky note / self stick note
    - appointment book
    - academic planner / student planner
    - wall planner / year planner
    - dotted journal / bullet journal
    - personal organizer / planner binder
    - planning board / magnetic calendar
    - planner pen / fineliner
- title: Writing Letters @ Signed, Sealed, Delivered
  context: fine stationery and pens for personal correspondence
  departments: [office, crafts]
  kinds:
    - letter writing paper / stationery paper / stationery set / letter paper / letter set / stationery sheet
    - {kind: envelope, not: [padded, bubble, poly, plastic, coin, window, cash, packing, clasp, catalog, interoffice, tyvek, shipping, check, expansion, clutch]}
    - note card / notecard
    - fountain pen
    - bottled ink / fountain pen ink
    - wax seal stamp / wax seal
    - sealing wax
    - postcard / post card
    - address book
    - address label / address stamp
    - letter opener
    - thank you card / thank you note
    - rollerball pen / roller ball pen
    - postage stamp
    - greeting card / blank card
    - envelope seal
    - calligraphy pen
    - envelope moistener
    - stamp dispenser
    - letterhead
    - fountain pen converter / fountain pen cartridge
- title: Printing Day @ Copied, Bound and Done
  context: office printing, laminating and binding equipment
  departments: [office, electronics]
  kinds:
    - {kind: laser printer / inkjet printer / multifunction printer / copier / wireless printer, not: [cartridge, toner]}
    - copy paper / printer paper / multipurpose paper / laser paper / inkjet paper
    - {kind: toner cartridge / toner, not: [skin, facial, hair]}
    - {kind: ink cartridge / inkjet cartridge / printer ink, not: [pen, fountain, calligraphy]}
    - laminator / laminating machine
    - laminating pouch / laminating sheet / laminating film / laminator pouch
    - binding machine
    - binding comb / binding coil / binding spine
    - report cover / binding cover
    - paper trimmer / paper cutter / guillotine / rotary trimmer
    - {kind: stapler, not: [upholstery, pneumatic]}
    - printer stand
    - cardstock / card stock
    - printer cable
    - photo paper
    - printer label / laser label / inkjet label
    - drum unit / imaging drum
    - {kind: hole punch / paper punch, not: [craft, leather]}
    - standard staple / staple cartridge
    - colored copy paper / color paper
    - brochure paper / presentation paper
- title: At the Drafting Table @ Drawn to Scale
  context: technical drawing instruments for design and engineering
  departments: [office, crafts, industrial]
  kinds:
    - drafting table / drawing board / drawing table
    - t square
    - scale ruler / architect scale / triangular scale / engineer scale
    - drawing compass / drafting compass / geometry set / bow compass / math compass
    - {kind: protractor, not: [miter]}
    - set square / drafting triangle
    - mechanical pencil / drafting pencil / automatic pencil
    - technical pen / pigment liner
    - graph paper / engineering pad / quadrille pad / graph pad
    - tracing paper / drafting vellum
    - french curve
    - circle template / drafting template
    - drafting chair / drafting stool
    - blueprint tube / drawing tube
    - lead refill / pencil lead
    - drafting tape / drafting dot
    - erasing shield
    - drafting brush
    - drafting lamp / architect lamp / swing arm lamp
    - lead holder / lead pointer
    - vinyl eraser / drafting eraser
    - steel ruler / parallel ruler
    - plotter paper
- title: The Office Break Room @ Time for a Breather
  context: staff break room coffee service and snacks
  departments: [kitchen, grocery, office, household]
  kinds:
    - coffee maker / coffee machine / coffee brewer
    - coffee pod / k cup
    - {kind: water cooler / water dispenser, not: [pet, dog, cat, cpu]}
    - disposable coffee cup / paper hot cup / hot cup / foam cup / paper cup
    - coffee stirrer / stir stick
    - coffee creamer / creamer single
    - sugar packet / sweetener packet
    - {kind: tea bag, not: [empty, detox, laxative]}
    - snack variety pack / snack box
    - microwave oven
    - mini fridge / compact refrigerator
    - condiment organizer / coffee station organizer
    - paper towel
    - disposable cutlery / plastic fork / plastic spoon / plastic cutlery
    - ground coffee
    - coffee filter
    - airpot / coffee urn / thermal carafe
    - paper plate
    - paper napkin
    - electric kettle
    - cup lid / cup sleeve
    - cup dispenser
- title: Running the Stockroom @ Counted, Shelved, Moving
  context: warehouse storage and material handling equipment
  departments: [industrial, office, tools]
  kinds:
    - hand truck / sack truck
    - platform truck / platform cart
    - pallet jack / pallet truck
    - steel shelving / wire shelving / storage racking / shelving unit / storage rack / pallet rack
    - stackable bin / parts bin / shelf bin / stacking bin / storage bin
    - stretch wrap / stretch film / pallet wrap
    - box cutter / safety cutter / utility knife
    - barcode scanner
    - inventory label / barcode label
    - strapping tensioner / pallet strapping / steel strapping / polypropylene strapping
    - floor marking tape / aisle tape
    - utility cart / service cart
    - shelf label holder / label holder
    - counting scale / platform scale
    - {kind: dolly, not: [camera, doll]}
    - rolling ladder / step stool
    - packing tape / carton sealing tape
    - storage tote / tote box / nesting container
    - plastic pallet
    - inventory tag / shipping tag
    - bin rack / louvered panel
    - strapping seal / strapping buckle
