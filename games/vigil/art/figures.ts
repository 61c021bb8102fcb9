import { figure, mirrored } from "./pixels.js";

/** Standing, and then two strides. */
const LEGS = ["..mm.mm..... ..mm.mm.....", ".mm...mm.... .m.....mm...", "...mmm...... ...mmmm....."];

const walker = (body: string) => figure(undefined, body, ...LEGS);

export const heroArt = {
  keeper: walker(
    `...nnnn.....
     ...nnon.....
     ...yyyy.....
     .nnnnoooo...
     ...ffff.....
     ..mfkfk.....
     ..mfffff....
     rrrrrrrr.ff.
     rRuuurruuua.
     RBuuuuru.aya
     .Buuuuuu.yzy
     RRrmmymr.yzy
     BBBuuuuB.aaa`,
  ),
  sexton: walker(
    `d...........
     dd.aaaa.....
     dcabbbbbb...
     .n.ffff.....
     .nsfkfk.....
     .nssfffs....
     .vvssssv....
     vvvvsssv.ff.
     Lvvnnnnvvva.
     Lvvnoonv.aya
     ffvnoonv.yzy
     .mmnnnnm.yzy
     .mmnnnnm.aaa`,
  ),
  sister: walker(
    `...BBBB.....
     ..BuuuuB....
     .BBwwwww....
     .BBwfffw....
     .BBfkfkw....
     .BBwfffw....
     BBBwwwww....
     BBwwwwww.ff.
     .Bdwwywwwwa.
     .ddwyyyw.aya
     .ddwwyww.yzy
     dddwwyww.yzy
     ddddwwwd.aaa`,
  ),
  witch: walker(
    `.qpp........
     ...ppp......
     ...pqpp.....
     ..pyyyyp....
     ppppppqqqp..
     .ssfkfk.....
     .ssffffs....
     sssppppp.ff.
     .sppqqppppa.
     .Pppqqpp.aya
     .Ppyyyyp.yzy
     PPppqqpp.yzy
     PPPpppppPaaa`,
  ),
};

export const foeArt = {
  bat: figure(
    "qq. ...",
    "",
    mirrored("q..... qq..p. pqq.pp ppqpxp p.pppp ....pw ......"),
    mirrored("...... ....p. ..q.pp .qqpxp qqpppp qp..pw p....."),
  ),
  skeleton: figure(
    ".. ww vv",
    `..wwwww..
     .wwwwwww.
     .vwkxwkx.
     .vwkkwkk.
     ..vwwkww.
     ...wvwv..
     .vw.v....
     v.wwwww.w
     w..vvv.v.
     ..wwwww..`,
    "..w...v.. .w.....v. .ww....vv",
    "...w.v... ...w.v... ...wwvv..",
  ),
  ghoul: figure(
    "... GG. HH. ...",
    `....HGGGG..
     ...HGGGGGG.
     ...HGkXGkX.
     ..nHGGGGGG.
     .nnnHGkwkw.
     nnonnHGGG..
     nnnonnnGGGG
     mnnnnnn...G
     mnnHGGGGG..
     mmnnnnn.G..
     .mn.nnm....`,
    ".aa..aa.... .HH...aa... .HH...HGG..",
    "..aaaa..... ..aaHH..... ..HHHGG....",
  ),
  ghost: figure(
    "tt. uu. ...",
    `...eeee...
     ..eeeeee..
     .teeeeeee.
     .teBYeBYe.
     .teBBeBBe.
     tteeeeeeee
     tteeeBBeee
     .tteeBBee.
     .ttteeeet.`,
    ".uttttttt. uut.ttu.t. u...u...u.",
    "uuttttttt. .uutt.utt. ..u....u..",
  ),
  hound: figure(
    ".... .xxx ....",
    `..........r.r..
     R....R.R.Rrrr..
     R..RRrRrRrrXrr.
     .RRrrrrrrrrrrrm
     ..Rrrrrrrrrmw.w
     ..RRRRRrrR.rrr.`,
    ".RR.m...mRr.... RR..m...m.rr... R..........r...",
    "...RRm.mrr..... ....Rm.mr...... ....RR.rr......",
  ),
  gourd: figure(
    "sss sXs sss n.n",
    mirrored(
      `........ij
       .........i
       ....rssrsy
       ..rrssrssy
       .rrsssrsss
       .rrsXsrsss
       rrssXXXsss
       rrssXXXXss
       rrsssrsssX
       RrsXsrssss
       RrsXXXsXXs
       .RrsXXXXXX
       .RRrsXsXXs
       ..RRrrrrrr
       .ii..mnnnn
       i..iimnonn
       i....mnnnn
       j.j..mmnmn`,
    ),
    ".....hi.....hi..... ....hi.......hi.... ...hii.......hiii..",
    "......hi...hi...... ......hi...hi...... .....hii...hiii....",
  ),
  snuffer: figure(
    "..qq.. .qwwq. .qYYq. qqqqqq qpqqpq qpqqpq pppppp p.pp.p",
    mirrored(
      `..............o
       .............oy
       .............oy
       ............noy
       ............noy
       ...........nooy
       ..........nnooy
       .........nnoooy
       .......mnnooyyz
       ........PPkkkkk
       .......PPkvwwww
       .......Ppkwwwww
       .......Ppkkkkww
       .......PpkYYkww
       .v....PPpkkYkwk
       .wv..PPppkvwwwk
       w.w.PPpppPkwvwv
       .wwPPppqppPkwkw
       ..vPpppqpppPkkk
       ..PPppqppppPPyy
       .PPpppqppPppPPy
       .PPppqppPPpppPP
       PPpppqppPppqpPk
       PPppppPPPppqpPk
       PPpppPP.PppqpPk
       PPppPP..PppqpPk
       PPpPP..PPppppPk
       P.pP...PpppppPk
       P.PP..PPppPppPP`,
    ),
    mirrored("..P...PpppPpppP .....PPpP.PppPP .....PpP..PpP.P ....PP.....P..P"),
    mirrored("...P..PpppPpppP ......PppPPppPP ......PpP.PPpP. ......P.....P.."),
  ),
};
