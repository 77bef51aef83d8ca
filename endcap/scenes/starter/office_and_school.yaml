# Model-written starter scenes: office, home office, school and running a small business.
- title: Working From Home @ The Shortest Commute
  context: home office furniture and computer desk equipment
  departments: [office, home, electronics]
  not: [kids, gaming, outdoor]
  kinds:
    - {kind: computer desk / writing desk / office desk, not: [lap, bed tray, classroom, reception]}
    - {kind: office chair / desk chair / task chair / executive chair, doubt: 1, not: [cover, caster, replacement, cylinder, salon, guest, stacking]}
    - {kind: desk lamp, doubt: 1, not: [nail, manicure, magnifying, grow]}
    - {kind: computer monitor / lcd monitor / led monitor, doubt: 1, not: [car, rear, backup, cctv, camera field, baby, blood, headrest, security, surveillance, rack, pos, replacement, kiosk]}
    - {kind: wireless keyboard / computer keyboard / usb keyboard, doubt: 1, not: [piano, midi, replacement, tv, remote, phone, presenter, mini touchpad, htpc, ipad, tablet]}
    - {kind: wireless mouse / computer mouse / optical mouse, doubt: 1}
    - {kind: laptop stand / laptop riser, not: [dj, car, vehicle, projector, tripod, bed, floor]}
    - webcam / web camera
    - {kind: desk organizer / desk organiser / desk tidy, doubt: 1, not: [makeup, cosmetic, classroom]}
    - {kind: filing cabinet / file cabinet, doubt: 1, not: [rail, replacement]}
    - {kind: inkjet printer / laser printer / multifunction printer, doubt: 1, not: [cartridge, toner, handheld, coding, engraver, refill]}
    - {kind: desk pad / desk mat / mouse pad / mousepad, not: [nail, classroom]}
    - {kind: chair mat / chairmat, doubt: 1, not: [high chair, splat]}
    - {kind: bookcase / bookshelf, doubt: 4, not: [nursery, speaker, headboard]}
    - {kind: surge protector / power strip, doubt: 1, not: [rv, whole house, coaxial, rack, rackmount, hvac, refrigerator, ethernet, travel, theater, marine, camper, breaker]}
    - {kind: stapler, doubt: 2, not: [upholstery, pneumatic, gun, tacker, flooring, skin, surgical, carton, hammer, high capacity, extra heavy duty, brad, cable, plier]}
    - {kind: paper shredder, doubt: 2, not: [oil, lubricant, commercial]}
    - {kind: computer speaker / pc speaker, doubt: 1}
    - {kind: usb headset / computer headset, doubt: 1, not: [ps4, ps5, xbox, vr]}
    - {kind: usb hub / laptop docking station / usb docking station, doubt: 1, not: [nintendo, ps4, ps5, steam, watch, nightstand, ipod, hard drive, sata, hdd, internal, iphone]}
    - {kind: monitor stand / monitor riser, doubt: 1, not: [studio, speaker, baby]}
    - {kind: pen holder / pencil cup, doubt: 2, not: [loop, clip, stylus, pocket, calligraphy, magnetic, adhesive]}
    - {kind: desktop computer / desktop pc, doubt: 1, not: [barebone]}
    - {kind: laptop computer / business laptop, doubt: 2, not: [replacement, charger, bag, sleeve, case]}
- title: Healthy Desk Posture @ Sit Well, Stand Often
  context: ergonomic office seating and workstation supports
  departments: [office, electronics, home, health]
  kinds:
    - {kind: standing desk / adjustable desk / sit stand desk, not: [kids, bed, drafting, student]}
    - {kind: ergonomic chair / mesh task chair, not: [camping, patio, dining, floor, massage, salon, rocking, lounge]}
    - {kind: monitor arm / monitor riser / monitor stand / monitor mount, doubt: 1, not: [baby, camera, studio, speaker, car, blood, wrist, headrest, rack, cctv]}
    - {kind: ergonomic keyboard / split keyboard, not: [tv, htpc, piano, mini]}
    - {kind: ergonomic mouse / vertical mouse, not: [gaming]}
    - {kind: wrist rest / palm rest / wrist pillow, not: [nail, manicure, tattoo, replacement, touchpad, sniper, brace, shooting, crutch]}
    - {kind: desk footrest / desk foot rest / ergonomic footrest / adjustable footrest, doubt: 1, not: [chair, wheelchair, motorcycle, recliner, kayak, guitar, piano, pedicure, shower, toilet, airplane, stroller]}
    - {kind: lumbar cushion / lumbar support pillow / lumbar support / backrest, doubt: 1, not: [car, throw, decorative, belt, brace, motorcycle, bed, sleeping, boat, kayak, bath, sissy, stadium]}
    - {kind: anti fatigue mat / standing mat, doubt: 1, not: [kitchen, industrial, drainage, salon, barber, garage, laundry]}
    - {kind: keyboard tray / keyboard drawer, not: [piano, midi]}
    - kneeling chair
    - desk converter
    - {kind: office seat cushion / coccyx cushion, not: [car, wheelchair, outdoor, patio, dining]}
    - {kind: copy holder / copyholder / desktop document holder, doubt: 1}
    - {kind: laptop stand / laptop riser / notebook stand, not: [dj, car, vehicle, vertical, projector, bed]}
    - {kind: trackball, doubt: 2, not: [replacement, arcade, phone]}
    - ergonomic mouse pad / gel mouse pad
    - balance ball chair
    - {kind: ergonomic stool / saddle stool / wobble stool, doubt: 1, not: [bar, counter, toilet, garden, shower, kids]}
    - {kind: desk bike / desk treadmill / desk elliptical, doubt: 1}
    - {kind: posture corrector, doubt: 2, not: [bra, writing, pencil, yoga]}
- title: Back to School @ Ready for the First Bell
  context: school stationery and backpacks for pupils
  departments: [office, luggage, kitchen, crafts]
  kinds:
    - {kind: school backpack / school bag / bookbag / kids backpack / student backpack / book bag, not: [diaper, tactical, leash, laundry]}
    - {kind: pencil case / pencil pouch / pencil box, not: [makeup brush]}
    - {kind: composition notebook / spiral notebook / exercise book / composition book / wirebound notebook, doubt: 1}
    - {kind: pencil, doubt: 1, not: [charcoal, carpenter, pastel, stylus, marking, eyebrow, lip, skirt, cup, welding, eyeliner, brow, apple, watercolor, golf, tailor, sewing, drafting, sketching, grease, tree, party, favor, lumber, slate, soapstone, liner, artist, wax]}
    - {kind: eraser, doubt: 1, not: [board, whiteboard, kneaded, electric, magic, cleaning, chalkboard, wheel, sanding, makeup, hair, rust, suede, party, favor, dry erase, sponge, stain, tattoo]}
    - {kind: pencil sharpener, not: [cosmetic, eyeliner, makeup, carpenter, antique, electric, commercial, wall, eyebrow, lip]}
    - {kind: lunch box / lunch bag / lunchbox, doubt: 1, not: [electric, heated, men, women, adult, tactical, disposable]}
    - {kind: glue stick, not: [hot, gun, melt, wig, hair, 3d, nail]}
    - {kind: ruler, doubt: 2, not: [quilting, sewing, patchwork, machinist, folding, welding, fish, eyebrow, gauge, woodworking, shirt, growth, adhesive, architect, engineer, tailor, knitting, ring, scale, forensic]}
    - {kind: crayon, not: [lumber, marking, lip, bath, face, hair, livestock, repair, watercolor, party, favor, industrial, tire, eye, melter]}
    - kids scissors / school scissors / student scissors / blunt scissors
    - pocket folder / pocket portfolio
    - {kind: ring binder / view binder, doubt: 1, not: [photo, trading, recipe, check, budget, coupon, cd, coin, estate]}
    - {kind: washable marker / felt tip pen, doubt: 1, not: [fabric, window, dot, bath]}
    - kids water bottle
    - {kind: colored pencil / coloured pencil, doubt: 1, not: [eyeliner, lip, professional, artist]}
    - {kind: ballpoint pen / ball pen, doubt: 3, not: [refill, luxury, wedding, tactical, counter, engraved, sterling, platinum, lacquer, gold, executive, gift, stylus]}
    - {kind: highlighter, not: [makeup, bible, face, powder, shimmer, contour, hair, cheek, illuminator, palette]}
    - filler paper / notebook paper / loose leaf paper
    - school glue
    - {kind: binder divider / index divider, doubt: 1}
    - student planner
    - {kind: locker shelf / locker organizer, not: [gun, gym, employee]}
- title: Studying for Exams @ Make It Stick
  context: study and revision stationery for students
  departments: [office, books, electronics, home]
  kinds:
    - {kind: highlighter, not: [makeup, bible, face, powder, shimmer, contour, hair, cheek, illuminator, palette]}
    - {kind: index card / revision card / record card, not: [recipe, rotary, rolodex, medical, vaccination, maintenance]}
    - sticky note / self stick note / post it note
    - {kind: study guide / revision guide / exam prep book / test prep book, doubt: 1, not: [bible, dvd]}
    - scientific calculator / graphing calculator
    - academic planner / student planner / study planner
    - {kind: subject notebook / college ruled notebook / spiral notebook / wirebound notebook, not: [smartpen, sketch]}
    - page flag / page marker / index tab / tape flag
    - {kind: book stand / book holder, doubt: 1, not: [cookbook, recipe, music, display, guest, wall, bible]}
    - {kind: study lamp / desk lamp, doubt: 1, not: [nail, manicure, magnifying, grow]}
    - {kind: mechanical pencil, doubt: 1, not: [carpenter, eyebrow, eyeliner, fabric, welder]}
    - {kind: gel pen, doubt: 1, not: [glitter, coloring, white, nail, whitening]}
    - {kind: correction tape / correction fluid, doubt: 1, not: [typewriter, lift off, ribbon]}
    - study timer / pomodoro timer
    - {kind: filler paper / refill pad, doubt: 1, not: [tape, stamp, ink, gift, shred, packing]}
    - {kind: flash card / flashcard, doubt: 3, not: [toddler, baby, preschool, compact, memory, kindergarten, talking, sd, gb, reader, adapter, sight word]}
    - {kind: ballpoint pen, doubt: 2, not: [refill, wedding, tactical, counter, engraved, luxury, sterling, platinum, lacquer, gold, executive, gift]}
    - {kind: legal pad / writing pad, doubt: 3, not: [lcd, electronic, desk, digital]}
    - {kind: dictionary / thesaurus, doubt: 3, not: [safe, bible, dream, picture, print, diversion]}
    - {kind: index card box / index card file / index card holder, doubt: 1, not: [recipe, business, rotary, rolodex, greeting, tray]}
    - {kind: book light / reading light, doubt: 4, not: [car, rv, wall, sconce, piano, dome, ereader, e book, e reader]}
- title: Setting Up the Classroom @ A Teacher's Fresh Start
  context: classroom teaching aids and decorations for teachers
  departments: [office, toys, crafts]
  kinds:
    - {kind: bulletin board border / bulletin board trim / scalloped border / border trimmer, not: [wallpaper, garden, lawn, lace, punch, die]}
    - {kind: classroom poster / educational poster / learning chart / classroom chart, not: [therapy, clinic, tattoo, salon]}
    - {kind: pocket chart, not: [eye, nurse, fishing]}
    - lesson planner / teacher planner / lesson plan book
    - {kind: reward sticker / teacher sticker / motivational sticker / incentive sticker, not: [potty, bottle, laptop, bumper]}
    - dry erase marker / whiteboard marker
    - dry erase lapboard / dry erase pocket
    - teacher stamp
    - classroom rug / classroom carpet
    - electric pencil sharpener
    - {kind: laminator, doubt: 1, not: [floor, dough]}
    - {kind: world globe / world map / desk globe, doubt: 2, not: [scratch, bar, decal, tapestry, canvas, push pin, decanter, snow, mouse, necklace, keychain, puzzle, pillow, shower curtain, rug, light bulb]}
    - sentence strip
    - grade book / class record book
    - student name plate / student nameplate / classroom name plate / teacher name plate
    - {kind: construction paper, doubt: 1, not: [floor, rosin]}
    - bulletin board set / classroom decoration
    - classroom cutout / bulletin board letter
    - {kind: chalk, doubt: 2, not: [tailor, billiard, line, marking, paint, sidewalk, gym, climbing, lifting, pool, cue, hair, pastel, liquid, reel, sewing, bag, soapstone, welding, spray, edible]}
    - {kind: whiteboard / dry erase board, doubt: 2, not: [fridge, refrigerator, coach, locker, chore, meal]}
    - {kind: incentive chart / reward chart, not: [potty, chore]}
    - {kind: award certificate, doubt: 2, not: [employee, military]}
    - classroom timer
    - {kind: student desk / classroom chair, doubt: 1, not: [bedroom, home office, gaming]}
    - book bin / classroom caddy
    - hall pass
- title: Learning at Home @ Lessons at the Kitchen Table
  context: homeschool learning aids for reading and maths
  departments: [toys, office, books]
  age: child
  kinds:
    - {kind: workbook / learning activity book / educational activity book, doubt: 2, not: [adult, therapy, anxiety, wedding, sticker, christmas, halloween, bible, recovery, college, exam, nursing]}
    - {kind: flash card / flashcard, doubt: 1, not: [memory, compact, nclex, anatomy, medical, mcat, sd, gb]}
    - math manipulative / counting cube / linking cube
    - {kind: abacus, doubt: 1, not: [charm, pendant, golf, necklace, bracelet, decor]}
    - {kind: magnetic letter / alphabet magnet, not: [garage, mailbox, license]}
    - handwriting paper / handwriting practice book
    - phonics game / sight word game
    - math game / maths game
    - learning clock / teaching clock
    - {kind: pencil grip, doubt: 1}
    - fraction tile / fraction circle
    - base ten block
    - multiplication chart / alphabet chart / times table poster
    - {kind: science kit / experiment kit, doubt: 1, not: [party favor]}
    - {kind: number line / hundred board / hundred chart, doubt: 1, not: [fishing, stamp]}
    - {kind: pattern block / tangram, not: [quilt, printing, wood stamp]}
    - {kind: alphabet puzzle / number puzzle, doubt: 1}
    - {kind: play money, doubt: 2, not: [prop, movie, casino, gun, replacement, poker, prank]}
    - counting bear / math counter
    - {kind: spelling game / alphabet game, doubt: 1}
    - dry erase lapboard
    - {kind: world globe / world map, doubt: 1, not: [scratch, bar, decal, tapestry, canvas, push pin, decanter, snow, mouse, necklace, keychain, pillow, shower curtain, rug]}
    - homeschool planner / homeschool curriculum
- title: In the Meeting Room @ Get Everyone Aligned
  context: conference room furniture and presentation equipment
  departments: [office, electronics, home, industrial]
  kinds:
    - conference table / meeting table
    - {kind: conference chair, not: [cover]}
    - {kind: whiteboard / dry erase board / markerboard, doubt: 1, not: [kids, fridge, refrigerator, lapboard, coach, locker, chore, meal, student, mini, calendar, classroom, lap, lined, handheld, baseball, basketball]}
    - {kind: flip chart / easel pad / flipchart, doubt: 1, not: [kids, toddler, preschool, grade, phonics]}
    - {kind: dry erase marker / whiteboard marker, doubt: 1}
    - {kind: projector, doubt: 2, not: [star, galaxy, christmas, night, headlight, lamp, bulb, lens, kids, art, tracing, logo, door, slide, halloween, gaming, outdoor, home theater, home cinema, movie, toy, pico, overhead, film, sunset, aurora, dvd]}
    - {kind: projector screen / projection screen, doubt: 1, not: [inflatable, outdoor, backyard, golf, holographic, movie, home theater, paint]}
    - presentation clicker / wireless presenter / presentation remote / laser presenter
    - {kind: conference speakerphone / conference phone / usb speakerphone, not: [car, visor, cordless, senior]}
    - conference camera
    - {kind: whiteboard eraser / dry erase eraser / board eraser, not: [kids, student, chalk]}
    - {kind: presentation easel / flipchart easel / flip chart easel, doubt: 1, not: [plate, mini, wedding, photo, picture, artist, painting, kids]}
    - {kind: lectern / podium, doubt: 2, not: [church, pulpit, valet, hostess, winner]}
    - conference microphone
    - {kind: laser pointer, doubt: 2, not: [cat, pet, sight, astronomy, hunting, burning, tactical, dog, keychain, bore, rifle, thermometer, flashlight]}
    - {kind: hdmi cable, doubt: 4, not: [xbox, wii, ps2, ps5, camera, car, ribbon, mini, micro, phone, ps3, ps4]}
    - {kind: presentation cart / av cart / projector cart, doubt: 1}
    - {kind: projector mount, doubt: 2, not: [bedside, headboard, bed]}
    - {kind: training table, doubt: 2, not: [athletic, treatment, massage, tennis, potty]}
    - {kind: name tent / tent card, doubt: 4, not: [wedding, buffet, food, christmas, reserved]}
    - flip chart marker
    - {kind: document camera, doubt: 3, not: [classroom, teacher]}
- title: Taming the Paperwork @ A Place for Every Page
  context: filing and document storage for the office
  departments: [office, home]
  kinds:
    - file folder / manila folder / classification folder / fastener folder
    - hanging folder / suspension file / hanging file
    - {kind: filing cabinet / file cabinet / lateral file / vertical file, not: [nail, rail]}
    - {kind: paper shredder / cross cut shredder / micro cut shredder / document shredder / strip cut shredder, not: [cheese, meat, chipper, vegetable, leaf, salad, chicken, garden, mulcher, pork, cabbage, slicer, tobacco, grater, oil, lubricant]}
    - expanding file / accordion file
    - {kind: letter tray / desk tray / document tray / stackable paper tray, not: [printer, cassette, food, disposable, keyboard, replacement, media, feeder, laser]}
    - {kind: ring binder / lever arch file / view binder, not: [photo, trading, recipe, cd]}
    - {kind: sheet protector / punched pocket / page protector, not: [mattress, bed, trading, scrapbook, coin, photo]}
    - binder divider / tab divider / index divider
    - {kind: label maker / labeler, doubt: 2, not: [shipping, price, bottle, barcode, embossing]}
    - {kind: file box / archive box, not: [nail, recipe, index]}
    - {kind: hole punch, doubt: 1, not: [leather, belt, metal, knockout, shape, eyelet, grommet, slot, ear, craft, scrapbook, cigar, screw, hollow, plier]}
    - binder clip
    - document scanner
    - {kind: file sorter / file organizer / wall file, not: [nail]}
    - {kind: paper clip / paperclip, doubt: 1, not: [necklace, bracelet, chain, earring, wedding, bookmark]}
    - {kind: stapler, doubt: 1, not: [upholstery, pneumatic, gun, tacker, flooring, skin, surgical, carton, hammer]}
    - file label / filing label
    - file jacket / file pocket
    - {kind: magazine file / magazine file holder, doubt: 1, not: [gun, pistol, rifle, ammo, toilet, bathroom, tactical]}
    - {kind: index tab / folder tab, doubt: 1, not: [bible]}
    - {kind: staple remover, doubt: 1, not: [upholstery, skin, surgical, fence, tack]}
    - file cart
- title: Shipping Online Orders @ Packed and Posted
  context: packing and shipping materials for parcels
  departments: [office, industrial]
  kinds:
    - {kind: shipping box / mailing box / corrugated box / shipping carton / cardboard box, not: [cake, bakery, pizza, cupcake, wardrobe, moving, trading, gift, cat, jewelry, file]}
    - bubble mailer / padded envelope / padded mailer / cushioned mailer
    - poly mailer / mailing bag
    - packing tape / packaging tape / parcel tape / shipping tape / carton sealing tape
    - {kind: shipping label / mailing label / address label, doubt: 1, not: [wedding, christmas, personalized, return address]}
    - {kind: thermal label printer / shipping label printer / label printer, doubt: 1, not: [handheld, cable, laminated]}
    - postal scale / shipping scale / postage scale
    - {kind: tape gun / packing tape dispenser / carton tape dispenser, not: [atg, scrapbook, plant, tying, drywall]}
    - bubble wrap / bubble cushioning / bubble roll / bubble pouch
    - {kind: packing paper, doubt: 2, not: [gift]}
    - fragile sticker / fragile label
    - {kind: thank you sticker, doubt: 1, not: [wedding, birthday, shower, party, graduation]}
    - mailing tube / postal tube
    - {kind: packing peanut / packing air pillow / packaging air pillow / shipping air pillow, doubt: 1}
    - packing list envelope
    - {kind: box cutter / carton cutter, doubt: 1}
    - rigid mailer / photo mailer / corrugated mailer
    - {kind: foam wrap / packing foam, not: [pipe, athletic, hair, pre wrap, insulation]}
    - {kind: kraft paper roll, doubt: 2, not: [butcher, masking, easel, gift, christmas, table, bulletin]}
    - {kind: poly bag / reclosable bag, doubt: 4, not: [sandwich, freezer, pill, bread, ice, trash, sand, jewelry, food, snack]}
    - {kind: stretch wrap / stretch film, doubt: 3, not: [food, hair, bandage, baby, body]}
    - {kind: impulse sealer, doubt: 3}
    - {kind: catalog envelope / clasp envelope, doubt: 2}
- title: Opening a Shop @ Ready for Customers
  context: retail store fixtures and checkout equipment
  departments: [industrial, office, electronics]
  kinds:
    - {kind: cash register, not: [toy, pretend, play, kids, ribbon, ink roller]}
    - {kind: cash drawer, not: [key replacement]}
    - {kind: barcode scanner / bar code scanner, doubt: 1, not: [obd2, battery, cradle]}
    - receipt printer
    - {kind: thermal paper roll / receipt paper / till roll / register roll / pos paper, not: [fax, ecg, ultrasound, sticker, camera]}
    - {kind: open sign, not: [house]}
    - price gun / pricing gun / tagging gun / pricemarker
    - {kind: price tag / price label / merchandise tag / marking tag / pricemarker label, not: [garage, yard]}
    - {kind: merchandise bag / retail shopping bag / thank you bag, doubt: 1, not: [wedding, party, favor, shower, birthday]}
    - {kind: mannequin, doubt: 1, not: [cpr, hair, cosmetology, drawing, wig, training, practice, artist, nail, sewing, medical, head, doll, miniature]}
    - {kind: commercial garment rack / retail clothing rack / boutique clothing rack / rolling garment rack, doubt: 2, not: [drying, laundry, closet, bedroom, covered]}
    - counterfeit pen / counterfeit detector / bill detector
    - {kind: sidewalk sign / pavement sign, not: [wet, caution, parking, valet, wedding]}
    - {kind: credit card reader, doubt: 1, not: [cac, military, sd, memory, blocker, blocking]}
    - slatwall hook / gridwall panel
    - {kind: retail shopping basket / store shopping basket / supermarket basket, doubt: 1, not: [bike, bicycle, picnic, wicker, toy, pretend, play, miniature]}
    - {kind: sign holder, doubt: 1, not: [wedding, yard, estate, traffic, cubicle]}
    - {kind: retail display rack / display showcase, doubt: 1}
    - {kind: cash box, doubt: 1, not: [piggy, book, diversion, wedding]}
    - {kind: sale sign / store hours sign, doubt: 1, not: [yard, garage, owner, estate, car, house]}
    - {kind: size divider / hanger size marker, doubt: 1}
    - tagging fastener / tagging barb
    - pos terminal / pos system
- title: Selling at the Market @ A Stall Worth Stopping For
  context: craft fair and trade show booth displays
  departments: [office, industrial, garden, home]
  kinds:
    - {kind: pop up canopy / pop up gazebo / instant canopy / canopy tent, doubt: 1, not: [bed, beach, replacement, stroller, baby, boat, privacy, shower, camping, screen house, sports pod, carport]}
    - {kind: folding table, doubt: 2, not: [tray, camping, massage, laptop, wall, dining, side, coffee, fish, beer, ironing, kids, picnic, sewing]}
    - {kind: fitted tablecloth / spandex table cover, doubt: 1, not: [round, vinyl, picnic, massage]}
    - {kind: cash box, not: [piggy, book, diversion, wedding]}
    - {kind: banner stand / retractable banner, doubt: 1, not: [backdrop, church]}
    - {kind: chalkboard sign / sidewalk sign, doubt: 1, not: [wedding, birthday, school, baby, kitchen, caution]}
    - {kind: display riser, doubt: 2, not: [monitor, figure, kitchen]}
    - {kind: sign holder, doubt: 2, not: [wedding, yard, estate, wall, cubicle, door]}
    - {kind: brochure holder / leaflet holder / literature holder, doubt: 2, not: [wall, estate, outdoor]}
    - {kind: business card holder, doubt: 4, not: [wallet, pocket, book, binder, case]}
    - {kind: kraft paper bag / kraft bag, doubt: 1, not: [lunch, sandwich, popcorn, coffee, lawn, wedding, birthday, party, christmas]}
    - {kind: price tag / merchandise tag / hang tag / price sticker, doubt: 1, not: [parking, luggage, garage, wedding]}
    - canopy weight / gazebo weight
    - {kind: jewelry display / jewellery display, doubt: 2, not: [wall, armoire, door, box, closet, dresser]}
    - {kind: credit card reader, doubt: 1, not: [cac, military, sd, memory]}
    - {kind: receipt book / sales order book, doubt: 1}
    - {kind: tabletop easel / display easel, doubt: 3, not: [painting, artist, kids, wedding, flip]}
    - {kind: table skirt, doubt: 4, not: [tutu, tulle, luau, grass, birthday, baby, fringe, wedding, party, christmas, halloween]}
    - {kind: cellophane bag / cello bag, doubt: 3, not: [halloween, christmas, birthday, gig, padded, party, easter, valentine]}
    - earring card / jewelry display card
    - {kind: folding chair, doubt: 5, not: [beach, floor, saucer, kids, lounge, gravity, shower, stadium, hunting, camping, armchair, patio, low, recliner]}
- title: Doing the Books @ Every Penny Accounted For
  context: bookkeeping and tax records for small businesses
  departments: [office, electronics, books]
  kinds:
    - {kind: ledger / account book / columnar pad / columnar book / bookkeeping record / accounting book, doubt: 1, not: [board, crypto, nano, bitcoin, heath, deck, joist, screw, stone, copy paper, printer]}
    - {kind: printing calculator / desktop calculator / adding machine / financial calculator / business calculator, not: [kids]}
    - receipt book
    - invoice book / sales order book / purchase order book
    - tax form
    - accounting software / tax software
    - {kind: receipt organizer / bill organizer, not: [server, waitress, visor]}
    - receipt scanner
    - check register / checkbook register
    - {kind: mileage log, doubt: 1}
    - {kind: numeric keypad / number pad, doubt: 2, not: [lock, door, gaming, replacement, access]}
    - {kind: date stamp / paid stamp / dater, doubt: 3, not: [wedding, save, scrapbook, planner, clear, food]}
    - {kind: coin wrapper / coin sorter / coin counter, doubt: 4, not: [piggy, jar, kids]}
    - {kind: money counter / bill counter / currency counter, doubt: 3, not: [toy, piggy, jar]}
    - {kind: deposit bag / bank bag, doubt: 2, not: [power, piggy, sand, tank]}
    - calculator ribbon / calculator ink roller
    - adding machine roll / calculator paper
    - business check / check paper / voucher check
    - {kind: check envelope / double window envelope, doubt: 1}
    - {kind: time card / payroll book, doubt: 4, not: [telling, flash, game, prepaid]}
    - {kind: cash box, doubt: 4, not: [piggy, book, diversion, wedding]}
    - {kind: currency strap / currency band, doubt: 2, not: [watch]}
    - expense book / petty cash book
- title: At the Front Desk @ A Good First Impression
  context: reception and waiting room furniture and signs
  departments: [office, industrial, home]
  kinds:
    - reception desk
    - {kind: guest chair / reception chair / waiting room chair / reception sofa / reception bench, not: [wedding, folding, bedroom, living room, styling]}
    - {kind: visitor log book / visitor book / visitor register / guest register, doubt: 1, not: [wedding, funeral, memorial, cabin, vacation, shower]}
    - {kind: call bell / service bell / desk bell, not: [caregiver, patient, elderly, dog, pager, bike, wireless, hand]}
    - {kind: visitor badge / visitor pass / name badge, doubt: 2, not: [pet, dog, luggage, clothing, iron, student, school, classroom, christmas, gift, plant, military, stocking]}
    - {kind: badge holder / id holder, doubt: 3, not: [police, wallet, nurse, armband, cruise, phone]}
    - {kind: lanyard, doubt: 5, not: [safety, shock, tool, phone, knife, camera, whistle, mask, glasses, cruise, wrist, string, kill, paracord]}
    - {kind: appointment book, doubt: 1}
    - {kind: desk phone / corded phone / office phone / corded telephone / ip phone, doubt: 1, not: [antique, retro, senior, wall, slimline, trimline, novelty, vintage, rotary, bathroom, hotel room]}
    - message pad / message book
    - {kind: brochure holder / literature rack / literature holder / literature display, doubt: 1}
    - counter pen
    - {kind: suggestion box, doubt: 1}
    - {kind: stanchion / queue barrier / crowd control post, doubt: 3, not: [boat, marine, goat, cattle, lifeline]}
    - {kind: clipboard, doubt: 3, not: [coach, coaches, nursing, pilot, contractor]}
    - {kind: business card holder, doubt: 1, not: [wallet, pocket, book]}
    - {kind: sign holder, doubt: 2, not: [wedding, yard, estate, price, traffic]}
    - {kind: desk name plate / desk nameplate, doubt: 1}
    - {kind: telephone headset / office phone headset / call center headset / desk phone headset, doubt: 1, not: [gaming, trucker, motorcycle, earbud, cell, mobile]}
    - {kind: coat rack / coat stand, doubt: 5, not: [kids, nursery, bench, shoe]}
    - {kind: rotary card file, doubt: 2}
- title: Planning the Year @ Goals on Paper
  context: planners, calendars and scheduling stationery
  departments: [office, books]
  kinds:
    - {kind: weekly planner / daily planner / monthly planner / planner / day planner / agenda, not: [wedding, meal, lesson, teacher, pregnancy, menu, christmas, electric, wood, fitness, workout, reading, garden, travel]}
    - {kind: wall calendar / monthly calendar, not: [advent, classroom, preschool, birthday]}
    - {kind: desk calendar / desk pad calendar / daily calendar, doubt: 1, not: [advent]}
    - dry erase calendar / whiteboard calendar
    - {kind: to do list pad / to do notepad, doubt: 1, not: [grocery, shopping]}
    - {kind: planner sticker, not: [pill, medicine]}
    - goal journal / goal planner
    - habit tracker
    - {kind: budget planner / budget binder, doubt: 1}
    - planner refill / planner insert / calendar refill
    - {kind: cork board / bulletin board / notice board / corkboard, doubt: 4, not: [classroom, enclosed, outdoor, jewelry, wine, dart]}
    - {kind: sticky note / self stick note, doubt: 4}
    - {kind: appointment book, doubt: 2}
    - academic planner / student planner
    - wall planner / year planner
    - {kind: dotted journal / bullet journal, doubt: 1}
    - {kind: personal organizer / planner binder, not: [purse, toiletry, pill, electronic]}
    - {kind: planning board / magnetic calendar, not: [meal, menu, chore, preschool, toddler, advent]}
    - {kind: planner pen / journal fineliner, doubt: 1, not: [loop, holder]}
- title: Writing Letters @ Signed, Sealed, Delivered
  context: fine stationery and pens for personal correspondence
  departments: [office, crafts]
  kinds:
    - {kind: letter writing paper / stationery paper / letter stationery set / stationery sheet, not: [copy, pencil, school, handwriting, kindergarten]}
    - {kind: stationery envelope / invitation envelope / greeting card envelope / airmail envelope / linen envelope / correspondence envelope, doubt: 1, not: [padded, bubble, poly, plastic, coin, window, cash, packing, clasp, catalog, interoffice, tyvek, shipping, check, expansion, clutch, security, deposit, seed, glassine, filter, budget, payroll, file, tax, binder, money]}
    - {kind: note card / notecard, doubt: 1, not: [index, flash, study, gift card, e gift]}
    - {kind: fountain pen, doubt: 1}
    - {kind: bottled ink / fountain pen ink, doubt: 1, not: [printer, tattoo, stamp, sublimation]}
    - {kind: wax seal stamp / wax seal, not: [toilet, gasket, bottle]}
    - {kind: sealing wax, not: [bottle, wine, furniture, car, canning, cheese]}
    - {kind: postcard / post card, doubt: 2, not: [laser, inkjet, rsvp, reminder, business, antique, album, sleeve, collectible]}
    - {kind: address book, doubt: 1, not: [password]}
    - {kind: return address label / address stamp, doubt: 1}
    - {kind: letter opener, doubt: 1}
    - {kind: thank you card / thank you note, doubt: 1, not: [business, order, purchase, customer, gift card, egift, e mail, email, funeral]}
    - {kind: rollerball pen / roller ball pen, doubt: 2}
    - {kind: postage stamp, doubt: 2, not: [collection, collector, used, album, die, punch]}
    - {kind: greeting card / blank note card, doubt: 2, not: [printable, inkjet, gift card, egift, organizer, display, rack]}
    - {kind: envelope seal, doubt: 1, not: [security, peel]}
    - {kind: calligraphy pen, doubt: 2}
    - {kind: envelope moistener, doubt: 2}
    - {kind: stamp dispenser, doubt: 1}
    - {kind: letterhead, doubt: 4}
    - {kind: fountain pen converter / fountain pen cartridge, doubt: 1}
- title: Printing Day @ Copied, Bound and Done
  context: office printing, laminating and binding equipment
  departments: [office, electronics]
  kinds:
    - {kind: laser printer / inkjet printer / multifunction printer / copier / wireless printer, not: [cartridge, toner, 3d, engraver, thermal, receipt, label, tattoo, instant, handheld, coding]}
    - {kind: copy paper / printer paper / multipurpose paper / laser paper / inkjet paper, not: [thermal, transfer, sublimation, tattoo, waterslide, carbon, roll, large format, wide format, plotter]}
    - {kind: toner cartridge / laser toner / printer toner / copier toner / black toner, not: [skin, facial, hair, face, hydrating, witch hazel, cable, guitar, thigh]}
    - {kind: ink cartridge / inkjet cartridge / printer ink, not: [pen, fountain, calligraphy, edible, tattoo, sublimation, postage, stamp]}
    - laminator / laminating machine
    - {kind: laminating pouch / laminating sheet / laminating film / laminator pouch, not: [luggage]}
    - binding machine
    - binding comb / binding coil / binding spine
    - report cover / binding cover
    - {kind: paper trimmer / paper cutter / guillotine / rotary trimmer, doubt: 1, not: [cigar, nail, bagel, wrapping, tile, craft, scrapbook, circle]}
    - {kind: stapler, doubt: 1, not: [upholstery, pneumatic, gun, tacker, flooring, skin, surgical, carton, hammer, brad, cable]}
    - {kind: printer stand, not: [3d]}
    - {kind: cardstock / card stock, doubt: 2, not: [glitter, scrapbook, patterned, adhesive, mirror]}
    - {kind: printer cable, not: [3d, ribbon, parallel, ieee, serial]}
    - {kind: photo paper, doubt: 2, not: [zink, instax, darkroom, backdrop, multigrade, roll, ft, instant film, large format]}
    - {kind: laser label / inkjet label / printable label, doubt: 2, not: [thermal, industrial]}
    - {kind: drum unit / imaging drum, not: [brake, electronic, washer, dryer]}
    - {kind: hole punch / three hole punch, doubt: 2, not: [craft, leather, shape, belt, eyelet, grommet, knockout, scrapbook, pattern, border, flower, heart, star, card making, papercraft]}
    - standard staple / staple cartridge
    - colored copy paper / colored printer paper / color copy paper
    - brochure paper / presentation paper
- title: At the Drafting Table @ Drawn to Scale
  context: technical drawing instruments for design and engineering
  departments: [office, crafts, industrial]
  kinds:
    - {kind: drafting table / drawing board / drawing table, doubt: 1, not: [magnetic, lcd, doodle, kids, erase, tablet, led, toddler]}
    - {kind: t square, doubt: 1, not: [drywall, woodworking, shirt, glass, fence]}
    - {kind: scale ruler / architect scale / triangular scale / engineer scale, not: [fish, adhesive, forensic]}
    - {kind: drawing compass / drafting compass / geometry set / bow compass / math compass, doubt: 1}
    - {kind: protractor, doubt: 1, not: [miter, welding, digital, goniometer, machinist, saw, angle finder, bevel, woodworking]}
    - {kind: set square / drafting triangle, not: [combination, carpenter, rafter, machinist, quilting]}
    - {kind: mechanical pencil / drafting pencil / automatic pencil, doubt: 1, not: [carpenter, eyebrow, eyeliner, fabric, welder, kids, novelty, cute, kawaii]}
    - {kind: technical pen / pigment liner, doubt: 1}
    - {kind: graph paper / engineering pad / quadrille pad / graph pad, doubt: 1, not: [knitting, stitch]}
    - {kind: tracing paper / drafting vellum, doubt: 1, not: [sewing, dressmaking, tattoo, embroidery, carbon]}
    - {kind: french curve, doubt: 1, not: [sewing, dressmaking, fashion, tailor]}
    - {kind: circle template / drafting template, not: [quilting, router, cake]}
    - drafting chair / drafting stool
    - blueprint tube / drawing tube
    - {kind: lead refill / pencil lead, doubt: 1, not: [carpenter, fabric, tailor, colored, woodworking, construction]}
    - drafting tape / drafting dot
    - erasing shield
    - drafting brush
    - {kind: drafting lamp / architect lamp / swing arm lamp, doubt: 1, not: [wall, sconce, floor, nail]}
    - {kind: lead holder / lead pointer, doubt: 1, not: [test, dog, carpenter]}
    - {kind: vinyl eraser / drafting eraser, doubt: 1}
    - {kind: steel ruler / parallel ruler, doubt: 2, not: [machinist, marine, navigation, sewing, quilting, woodworking, gauge]}
    - {kind: plotter paper, doubt: 2}
- title: The Office Break Room @ Time for a Breather
  context: staff break room coffee service and snacks
  departments: [kitchen, grocery, office, household]
  kinds:
    - {kind: coffee maker / coffee machine / coffee brewer, doubt: 2, not: [camping, stovetop, moka, turkish, travel, portable, cold brew]}
    - {kind: coffee pod / k cup, doubt: 1, not: [reusable, refillable, empty, cleaning]}
    - {kind: water cooler / water dispenser, doubt: 1, not: [pet, dog, cat, cpu, chicken, refrigerator, jug, camping, liquid, beverage, evaporative, bottle pump, camp, sports]}
    - {kind: disposable coffee cup / paper hot cup / paper coffee cup / foam cup, doubt: 1, not: [baking, cupcake, birthday, bathroom, souffle, soup, cream, party, k cup, pod, bra]}
    - {kind: coffee stirrer / stir stick, not: [paint, resin, cocktail, swizzle, epoxy]}
    - {kind: coffee creamer / creamer single, not: [pitcher, ceramic, porcelain, cow]}
    - sugar packet / sweetener packet
    - {kind: tea bag, doubt: 1, not: [empty, detox, laxative, lactation, slimming, pregnancy, senna, holder, rest, squeezer, cleanse, diet]}
    - {kind: snack variety pack / snack box, doubt: 2, not: [bento, container, toddler, reusable, empty, baby, infant, puree, dog, cat, yogurt melts]}
    - {kind: microwave oven, doubt: 1, not: [range, rv, replacement, built in]}
    - {kind: mini fridge / compact refrigerator, doubt: 1, not: [skincare, makeup, car, insulin, 12v]}
    - {kind: condiment organizer / coffee station organizer, doubt: 1}
    - {kind: paper towel, doubt: 1, not: [shop, guest]}
    - {kind: disposable cutlery / plastic fork / plastic spoon / plastic cutlery, doubt: 2, not: [baby, toddler, party, wedding, tasting, measuring, serving]}
    - {kind: ground coffee, doubt: 1, not: [turkish]}
    - {kind: coffee filter, doubt: 1, not: [aeropress, vietnamese, espresso, press, water, chemex, reusable, charcoal, pour over]}
    - {kind: airpot / coffee urn / thermal carafe, doubt: 1}
    - {kind: paper plate, doubt: 2, not: [birthday, party, shower, christmas, halloween, wedding]}
    - {kind: paper napkin, doubt: 2, not: [birthday, party, shower, christmas, halloween, wedding, decoupage, cocktail]}
    - {kind: electric kettle, doubt: 2, not: [travel, car, foldable]}
    - {kind: hot cup lid / coffee cup lid / coffee cup sleeve, doubt: 1, not: [silicone, neoprene, reusable, replacement]}
    - {kind: paper cup dispenser / disposable cup dispenser / water cooler cup dispenser, doubt: 1, not: [bathroom, mouthwash, k cup, pod]}
- title: Running the Stockroom @ Counted, Shelved, Moving
  context: warehouse storage and material handling equipment
  departments: [industrial, office, tools]
  kinds:
    - {kind: hand truck / sack truck, not: [toy, replacement]}
    - {kind: platform truck / platform cart, not: [golf]}
    - pallet jack / pallet truck
    - {kind: steel shelving / wire shelving / storage racking / heavy duty shelving unit / warehouse rack / pallet rack, doubt: 1, not: [bathroom, spice, closet, countertop, ceiling, tire, kitchen, pantry, microwave]}
    - {kind: stackable bin / parts bin / shelf bin / stacking bin / industrial storage bin, not: [fabric, fridge, refrigerator, pantry, toy, closet, bathroom, recycling, kitchen, freezer, makeup, laundry]}
    - {kind: stretch wrap / stretch film / pallet wrap, not: [food, hair, bandage, baby, body]}
    - {kind: box cutter / safety cutter / utility knife, doubt: 1, not: [kitchen, chef, serrated, paring, seatbelt, craft, hobby, carpet, drywall, steak]}
    - barcode scanner
    - inventory label / barcode label
    - {kind: strapping tensioner / pallet strapping / steel strapping / polypropylene strapping, doubt: 1}
    - floor marking tape / aisle tape
    - {kind: utility cart / service cart, doubt: 1, not: [kitchen, salon, bathroom, garden, beach, craft, grocery, bar]}
    - {kind: shelf label holder / label holder, doubt: 1, not: [binder, pantry, basket, drawer pull, kitchen, file, card catalog]}
    - {kind: counting scale / platform scale, doubt: 1, not: [bathroom, body, kitchen, calorie, jewelry]}
    - {kind: warehouse dolly / platform dolly / drum dolly / moving dolly / pallet dolly, doubt: 2, not: [camera, doll, trailer, car, tow, motorcycle, kayak, plant, parton, skater]}
    - {kind: rolling ladder / warehouse ladder / rolling step stool / industrial step stool, doubt: 1, not: [library, toddler, kids, toilet, bed, rv, wooden]}
    - {kind: packing tape / carton sealing tape, doubt: 1}
    - {kind: industrial tote / distribution tote / attached lid container / heavy duty storage tote, doubt: 2, not: [canvas, fabric, ornament, christmas, food, yarn, bag, underbed]}
    - {kind: plastic pallet, not: [paint, artist]}
    - {kind: inventory tag / shipping tag, doubt: 1}
    - bin rack / louvered panel
    - {kind: strapping seal / strapping buckle, doubt: 1}
