# Model-written starter scenes: cleaning and laundry.
- title: Spring Cleaning @ Top to Bottom Fresh
  context: household cleaning tools and cleaners
  departments: [household, home]
  kinds:
    - all purpose cleaner / multi surface cleaner
    - {kind: microfiber cloth / cleaning cloth, not: [lens, eyeglass, jewelry]}
    - {kind: duster, not: [air, compressed]}
    - {kind: mop, not: [slipper]}
    - {kind: vacuum cleaner, not: [car, pool]}
    - cleaning gloves / rubber gloves
    - scrub brush
    - cleaning caddy
    - disinfecting wipes
    - glass cleaner
    - eraser sponge / melamine sponge
    - furniture polish
    - cleaning bucket
- title: Laundry Day @ Wash, Dry, Fold
  context: laundry detergents, baskets and drying
  departments: [household, home]
  kinds:
    - laundry detergent
    - laundry basket / laundry hamper
    - fabric softener / fabric conditioner
    - dryer sheet
    - {kind: stain remover, not: [carpet, rust, pet]}
    - clothes drying rack / clothes airer
    - dryer ball
    - mesh laundry bag
    - clothespin / clothes peg
    - scent booster
    - laundry sorter
    - clothesline / washing line
    - washing machine cleaner
- title: Pressed and Ready @ Not a Wrinkle in Sight
  context: irons, steamers and garment care
  departments: [home, household]
  kinds:
    - steam iron / clothes iron
    - ironing board
    - garment steamer / clothes steamer
    - ironing board cover
    - spray starch
    - wrinkle releaser
    - lint roller
    - fabric shaver
    - ironing mat
    - pressing cloth
    - clothes brush
    - iron holder / iron rest
    - suit hanger
- title: Doing the Dishes @ Sink Clear by Bedtime
  context: dishwashing soap, sponges and drying racks
  departments: [household, kitchen, home]
  kinds:
    - dish soap / washing up liquid / dishwashing liquid
    - dish rack / dish drainer
    - kitchen sponge / dish sponge / scrub sponge
    - dishwasher detergent / dishwasher tablet / dishwasher pod
    - dish brush
    - dish towel / tea towel
    - dish drying mat
    - dishwashing gloves
    - sink caddy / sponge holder
    - scouring pad
    - rinse aid
    - dish cloth / dishcloth
    - bottle brush
    - sink strainer
- title: Scrubbing the Bathroom @ Tiles That Sparkle
  context: bathroom cleaners and scrubbing brushes
  departments: [household, home]
  kinds:
    - toilet bowl cleaner / toilet cleaner
    - toilet brush
    - bathroom cleaner / shower cleaner
    - grout brush
    - shower squeegee
    - spin scrubber
    - grout cleaner / tile cleaner
    - limescale remover / hard water remover
    - {kind: plunger, not: [coffee, cutter]}
    - drain snake / hair clog remover
    - cleaning gloves / rubber gloves
    - toilet pumice
    - disinfectant spray
- title: Spotless Floors @ Sweep, Mop, Shine
  context: brooms, mops and hard floor cleaners
  departments: [household, home]
  kinds:
    - {kind: broom, not: [witch, decorative]}
    - dustpan
    - spin mop / spray mop
    - steam mop
    - floor cleaner
    - mop bucket
    - mop pad / mop head
    - robot vacuum
    - stick vacuum
    - dust mop
    - floor polish
    - floor scrubber
    - sweeping cloth
- title: Carpet and Sofa Rescue @ Spills Happen
  context: carpet and upholstery cleaning
  departments: [household, home]
  kinds:
    - carpet cleaner / carpet shampoo
    - upholstery cleaner
    - carpet stain remover
    - upright vacuum
    - handheld vacuum
    - carpet deodorizer / carpet powder
    - fabric refresher
    - carpet brush / upholstery brush
    - fabric protector
    - leather cleaner
    - pet hair remover
    - carpet rake
    - carpet sweeper
    - steam cleaner
- title: Kitchen Deep Clean @ Goodbye, Grease
  context: kitchen surface and appliance cleaners
  departments: [household, kitchen]
  kinds:
    - kitchen cleaner / kitchen degreaser
    - oven cleaner
    - cooktop cleaner / hob cleaner
    - stainless steel cleaner
    - granite cleaner / countertop cleaner
    - dishwasher cleaner
    - descaler / descaling solution
    - disposal cleaner
    - scouring pad / steel wool
    - cooktop scraper
    - paper towel / kitchen roll
    - refrigerator deodorizer / fridge deodorizer
    - microwave cleaner
- title: Washing the Windows @ A Streak-Free View
  context: window and glass cleaning tools
  departments: [household, home, tools]
  not: [car, windshield, eyeglass]
  kinds:
    - window squeegee
    - glass cleaner / window cleaner
    - glass cleaning cloth / window cloth
    - window vacuum / window vac
    - window scrubber / window washer
    - blind duster / blind cleaner
    - window track brush / groove cleaning brush
    - glass wipes
    - window cleaning robot
    - glass scraper
    - chamois
    - window cleaning pole
    - step stool / step ladder
- title: Trash and Recycling Day @ Sorted and Out
  context: trash cans, bags and recycling bins
  departments: [household, home, kitchen]
  not: [car, desktop]
  kinds:
    - trash bag / garbage bag / bin liner
    - trash can / garbage can / pedal bin
    - recycling bin
    - kitchen compost bin / food waste caddy
    - compostable bag
    - recycling bag
    - can crusher
    - trash can deodorizer
    - recycling sticker / recycling label
    - trash bag dispenser
    - wastebasket
    - compost bin filter
    - trash cabinet
