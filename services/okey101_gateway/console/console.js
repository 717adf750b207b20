/* Built from web/ by `make web`. Licences: licences.txt */
var ia=Uint8Array.prototype.setFromBase64;function en(e){let t=e.length,n=t-(t+3>>2);(t&3)==0&&e[t-1]=="="&&(n-=e[t-2]=="="?2:1);let u=new Uint8Array(n),o=-1;if(ia)try{let r=ia.call(u,e);r.read==t&&(o=r.written)}catch{}return o<0&&(o=y1(u,e)),o==n?u:u.subarray(0,o)}function y1(e,t){let n=h1(),u=0,o=0,r,s=0;for(let i=0;i<t.length;i++){if(r=n[t.charCodeAt(i)],r===void 0)switch(t[i]){case"=":o=0;case`
`:case"\r":case"	":case" ":continue;default:throw Error("invalid base64 string")}switch(o){case 0:s=r,o=1;break;case 1:e[u++]=s<<2|(r&48)>>4,s=r,o=2;break;case 2:e[u++]=(s&15)<<4|(r&60)>>2,s=r,o=3;break;case 3:e[u++]=(s&3)<<6|r,o=0;break}}if(o==1)throw Error("invalid base64 string");return u}var la=Uint8Array.prototype.toBase64,b1={std:{alphabet:"base64",omitPadding:!1},std_raw:{alphabet:"base64",omitPadding:!0},url:{alphabet:"base64url",omitPadding:!0}};function da(e,t="std"){if(la)return la.call(e,b1[t]);let n=ma(t),u=t=="std",o="",r=0,s,i=0;for(let c=0;c<e.length;c++)switch(s=e[c],r){case 0:o+=n[s>>2],i=(s&3)<<4,r=1;break;case 1:o+=n[i|s>>4],i=(s&15)<<2,r=2;break;case 2:o+=n[i|s>>6],o+=n[s&63],r=0;break}return r&&(o+=n[i],u&&(o+="=",r==1&&(o+="="))),o}var Jt,ca,Ke;function ma(e){return Jt||(Jt="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".split(""),ca=Jt.slice(0,-2).concat("-","_")),e=="url"?ca:Jt}function h1(){if(!Ke){Ke=[];let e=ma("std");for(let t=0;t<e.length;t++)Ke[e[t].charCodeAt(0)]=t;Ke[45]=e.indexOf("+"),Ke[95]=e.indexOf("/")}return Ke}function Ve(e){let t=!1,n=[];for(let u=0;u<e.length;u++){let o=e.charAt(u);switch(o){case"_":t=!0;break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"7":case"8":case"9":n.push(o),t=!1;break;default:t&&(t=!1,o=o.toUpperCase()),n.push(o);break}}return n.join("")}var _1=new Set(["constructor","toString","toJSON","valueOf"]);function Ye(e){return _1.has(e)?e+"$":e}function fa(){let e=this.buf,t=this.pos,n=0,u=0;for(let r=0;r<28;r+=7){let s=e[t++];if(n|=(s&127)<<r,(s&128)==0){this.pos=t,this.assertBounds(),this.varint64Lo=n,this.varint64Hi=u;return}}let o=e[t++];if(n|=(o&15)<<28,u=(o&112)>>4,(o&128)==0){this.pos=t,this.assertBounds(),this.varint64Lo=n,this.varint64Hi=u;return}for(let r=3;r<=31;r+=7){let s=e[t++];if(u|=(s&127)<<r,(s&128)==0){this.pos=t,this.assertBounds(),this.varint64Lo=n,this.varint64Hi=u;return}}throw new Error("invalid varint")}var tn=4294967296;function Ru(e){let t=e[0]==="-";t&&(e=e.slice(1));let n=1e6,u=0,o=0;function r(s,i){let c=Number(e.slice(s,i));o*=n,u=u*n+c,u>=tn&&(o=o+(u/tn|0),u=u%tn)}return r(-24,-18),r(-18,-12),r(-12,-6),r(-6),t?ba(u,o):Tu(u,o)}function ya(e,t){let n=Tu(e,t),u=n.hi&2147483648;u&&(n=ba(n.lo,n.hi));let o=Eu(n.lo,n.hi);return u?"-"+o:o}function Eu(e,t){if({lo:e,hi:t}=g1(e,t),t<=2097151)return String(tn*t+e);let n=e&16777215,u=(e>>>24|t<<8)&16777215,o=t>>16&65535,r=n+u*6777216+o*6710656,s=u+o*8147497,i=o*2,c=1e7;return r>=c&&(s+=Math.floor(r/c),r%=c),s>=c&&(i+=Math.floor(s/c),s%=c),i.toString()+pa(s)+pa(r)}function g1(e,t){return{lo:e>>>0,hi:t>>>0}}function Tu(e,t){return{lo:e|0,hi:t|0}}function ba(e,t){return t=~t,e?e=~e+1:t+=1,Tu(e,t)}var pa=e=>{let t=String(e);return"0000000".slice(t.length)+t};function ha(e,t){if(e>>>0<128){t.push(e);return}if(e>=0){for(;e>127;)t.push(e&127|128),e=e>>>7;t.push(e)}else{for(let n=0;n<9;n++)t.push(e&127|128),e=e>>7;t.push(1)}}function _a(){let e=this.buf[this.pos++];if((e&128)===0)return this.assertBounds(),e;let t=e&127;if(e=this.buf[this.pos++],t|=(e&127)<<7,(e&128)===0)return this.assertBounds(),t;if(e=this.buf[this.pos++],t|=(e&127)<<14,(e&128)===0)return this.assertBounds(),t;if(e=this.buf[this.pos++],t|=(e&127)<<21,(e&128)===0)return this.assertBounds(),t;e=this.buf[this.pos++],t|=(e&15)<<28;for(let n=5;(e&128)!==0&&n<10;n++)e=this.buf[this.pos++];if((e&128)!==0)throw new Error("invalid varint");return this.assertBounds(),t>>>0}var M=S1();function S1(){let e=new DataView(new ArrayBuffer(8));if(typeof BigInt=="function"&&typeof e.getBigInt64=="function"&&typeof e.getBigUint64=="function"&&typeof e.setBigInt64=="function"&&typeof e.setBigUint64=="function"&&(!!globalThis.Deno||!!globalThis.Bun||typeof process!="object"||typeof process.env!="object"||process.env.BUF_BIGINT_DISABLE!=="1")){let n=BigInt("-9223372036854775808"),u=BigInt("9223372036854775807"),o=BigInt("0"),r=BigInt("18446744073709551615");return{zero:BigInt(0),supported:!0,parse(s){let i=typeof s=="bigint"?s:BigInt(s);if(i>u||i<n)throw new Error(`invalid int64: ${s}`);return i},uParse(s){let i=typeof s=="bigint"?s:BigInt(s);if(i>r||i<o)throw new Error(`invalid uint64: ${s}`);return i},enc(s){return e.setBigInt64(0,this.parse(s),!0),{lo:e.getInt32(0,!0),hi:e.getInt32(4,!0)}},uEnc(s){return e.setBigInt64(0,this.uParse(s),!0),{lo:e.getInt32(0,!0),hi:e.getInt32(4,!0)}},dec(s,i){return e.setInt32(0,s,!0),e.setInt32(4,i,!0),e.getBigInt64(0,!0)},uDec(s,i){return e.setInt32(0,s,!0),e.setInt32(4,i,!0),e.getBigUint64(0,!0)}}}return{zero:"0",supported:!1,parse(n){return typeof n!="string"&&(n=n.toString()),ga(n),n},uParse(n){return typeof n!="string"&&(n=n.toString()),Sa(n),n},enc(n){return typeof n!="string"&&(n=n.toString()),ga(n),Ru(n)},uEnc(n){return typeof n!="string"&&(n=n.toString()),Sa(n),Ru(n)},dec(n,u){return ya(n,u)},uDec(n,u){return Eu(n,u)}}}function ga(e){if(!/^-?[0-9]+$/.test(e))throw new Error("invalid int64: "+e)}function Sa(e){if(!/^[0-9]+$/.test(e))throw new Error("invalid uint64: "+e)}var b;(function(e){e[e.DOUBLE=1]="DOUBLE",e[e.FLOAT=2]="FLOAT",e[e.INT64=3]="INT64",e[e.UINT64=4]="UINT64",e[e.INT32=5]="INT32",e[e.FIXED64=6]="FIXED64",e[e.FIXED32=7]="FIXED32",e[e.BOOL=8]="BOOL",e[e.STRING=9]="STRING",e[e.BYTES=12]="BYTES",e[e.UINT32=13]="UINT32",e[e.SFIXED32=15]="SFIXED32",e[e.SFIXED64=16]="SFIXED64",e[e.SINT32=17]="SINT32",e[e.SINT64=18]="SINT64"})(b||(b={}));function We(e,t,n){if(t===n)return!0;if(e==b.BYTES){if(!(t instanceof Uint8Array)||!(n instanceof Uint8Array)||t.length!==n.length)return!1;for(let u=0;u<t.length;u++)if(t[u]!==n[u])return!1;return!0}switch(e){case b.UINT64:case b.FIXED64:case b.INT64:case b.SFIXED64:case b.SINT64:return t==n}return!1}function T0(e,t){switch(e){case b.STRING:return"";case b.BOOL:return!1;case b.DOUBLE:case b.FLOAT:return 0;case b.INT64:case b.UINT64:case b.SFIXED64:case b.FIXED64:case b.SINT64:return t?"0":M.zero;case b.BYTES:return new Uint8Array(0);default:return 0}}function ka(e,t){switch(e){case b.BOOL:return t===!1;case b.STRING:return t==="";case b.BYTES:return t instanceof Uint8Array&&!t.byteLength;case b.DOUBLE:case b.FLOAT:return Object.is(t,0);default:return t==0}}var va=2,f0=Symbol.for("reflect unsafe local");function Ra(e,t){let n=e[t.localName].case;return n===void 0?n:t.fields.find(u=>u.localName===n)}function Ea(e,t){let n=t.localName;if(t.oneof)return e[t.oneof.localName].case===n;if(t.presence!=va)return e[n]!==void 0&&Object.prototype.hasOwnProperty.call(e,n);switch(t.fieldKind){case"list":return e[n].length>0;case"map":return Object.keys(e[n]).length>0;case"scalar":return!ka(t.scalar,e[n]);case"enum":return e[n]!==t.enum.values[0].number}throw new Error("message field with implicit presence")}function fe(e,t){return Object.prototype.hasOwnProperty.call(e,t)&&e[t]!==void 0}function Ta(e,t){if(t.oneof){let n=e[t.oneof.localName];return n.case===t.localName?n.value:void 0}return e[t.localName]}function xa(e,t,n){t.oneof?e[t.oneof.localName]={case:t.localName,value:n}:e[t.localName]=n}function B0(e,t,n){t==="__proto__"?Object.defineProperty(e,"__proto__",{value:n,writable:!0,enumerable:!0,configurable:!0}):e[t]=n}function Na(e,t){return Object.prototype.hasOwnProperty.call(e,t)?e[t]:void 0}function Oa(e,t){let n=t.localName;if(t.oneof){let u=t.oneof.localName;e[u].case===n&&(e[u]={case:void 0})}else if(t.presence!=va)delete e[n];else switch(t.fieldKind){case"map":e[n]={};break;case"list":e[n]=[];break;case"enum":e[n]=t.enum.values[0].number;break;case"scalar":e[n]=T0(t.scalar,t.longAsString);break}}function ft(e){for(let t of e.field)fe(t,"jsonName")||(t.jsonName=Ve(t.name));e.nestedType.forEach(ft)}function wa(e,t){let n=e.values.find(u=>u.name===t);if(!n)throw new Error(`cannot parse ${e} default value: ${t}`);return n.number}function Aa(e,t){switch(e){case b.STRING:return t;case b.BYTES:{let n=k1(t);if(n===!1)throw new Error(`cannot parse ${b[e]} default value: ${t}`);return n}case b.INT64:case b.SFIXED64:case b.SINT64:return M.parse(t);case b.UINT64:case b.FIXED64:return M.uParse(t);case b.DOUBLE:case b.FLOAT:switch(t){case"inf":return Number.POSITIVE_INFINITY;case"-inf":return Number.NEGATIVE_INFINITY;case"nan":return Number.NaN;default:return parseFloat(t)}case b.BOOL:return t==="true";case b.INT32:case b.UINT32:case b.SINT32:case b.FIXED32:case b.SFIXED32:return parseInt(t,10)}}function k1(e){let t=[],n={tail:e,c:"",next(){return this.tail.length==0?!1:(this.c=this.tail[0],this.tail=this.tail.substring(1),!0)},take(u){if(this.tail.length>=u){let o=this.tail.substring(0,u);return this.tail=this.tail.substring(u),o}return!1}};for(;n.next();)switch(n.c){case"\\":if(n.next())switch(n.c){case"\\":t.push(n.c.charCodeAt(0));break;case"b":t.push(8);break;case"f":t.push(12);break;case"n":t.push(10);break;case"r":t.push(13);break;case"t":t.push(9);break;case"v":t.push(11);break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"7":{let u=n.c,o=n.take(2);if(o===!1)return!1;let r=parseInt(u+o,8);if(Number.isNaN(r))return!1;t.push(r);break}case"x":{let u=n.c,o=n.take(2);if(o===!1)return!1;let r=parseInt(u+o,16);if(Number.isNaN(r))return!1;t.push(r);break}case"u":{let u=n.c,o=n.take(4);if(o===!1)return!1;let r=parseInt(u+o,16);if(Number.isNaN(r))return!1;let s=new Uint8Array(4);new DataView(s.buffer).setInt32(0,r,!0),t.push(s[0],s[1],s[2],s[3]);break}case"U":{let u=n.c,o=n.take(8);if(o===!1)return!1;let r=M.uEnc(u+o),s=new Uint8Array(8),i=new DataView(s.buffer);i.setInt32(0,r.lo,!0),i.setInt32(4,r.hi,!0),t.push(s[0],s[1],s[2],s[3],s[4],s[5],s[6],s[7]);break}}break;default:t.push(n.c.charCodeAt(0))}return new Uint8Array(t)}function*nn(e){switch(e.kind){case"file":for(let t of e.messages)yield t,yield*nn(t);yield*e.enums,yield*e.services,yield*e.extensions;break;case"message":for(let t of e.nestedMessages)yield t,yield*nn(t);yield*e.nestedEnums,yield*e.nestedExtensions;break}}var xu;function v1(e){var t;xu=Object.assign(Object.assign({},e),{encodeUtf8Into:(t=e.encodeUtf8Into)!==null&&t!==void 0?t:Nu(e.encodeUtf8.bind(e))})}function yt(){if(!xu){let e=globalThis;if(!e.TextEncoder||!e.TextDecoder)throw new Error("encoding API missing: install TextEncoder and TextDecoder on globalThis");let t=new e.TextEncoder,n=new e.TextDecoder("utf-8",{ignoreBOM:!0}),u,o={encodeUtf8(s){return t.encode(s)},decodeUtf8(s,i){return i?(u||(u=new e.TextDecoder("utf-8",{fatal:!0,ignoreBOM:!0})),u.decode(s)):n.decode(s)},checkUtf8(s){try{return encodeURIComponent(s),!0}catch{return!1}}};t.encodeInto&&(o.encodeUtf8Into=t.encodeInto.bind(t));let r=String.prototype.isWellFormed;r&&(o.checkUtf8=s=>r.call(s)),v1(o)}return xu}function Nu(e){return(t,n)=>{let u=e(t);return n.set(u),{written:u.byteLength}}}var q;(function(e){e[e.Varint=0]="Varint",e[e.Bit64=1]="Bit64",e[e.LengthDelimited=2]="LengthDelimited",e[e.StartGroup=3]="StartGroup",e[e.EndGroup=4]="EndGroup",e[e.Bit32=5]="Bit32"})(q||(q={}));var Au=4294967295,Iu=2147483647,Pu=-2147483648,ht=class{constructor(t){this.stackPos=[],this.encodeUtf8Into=t?Nu(t):yt().encodeUtf8Into,this.buffer=Pa,this.viewCache=E1,this.pos=0}ensureCapacity(t){let n=this.pos+t;if(n>this.buffer.length){let u=this.buffer.length||R1;for(;u<n;)u*=2;let o=new Uint8Array(u);this.pos>0&&o.set(this.buffer),this.buffer=o}}view(){let t=this.buffer,n=this.viewCache;if(n.byteLength===t.byteLength)return n;let u=new DataView(t.buffer);return this.viewCache=u,u}finish(){let t=this.buffer.slice(0,this.pos);return this.pos=0,this.stackPos=[],t}fork(){return this.stackPos.push(this.pos),this.ensureCapacity(bt),this.buffer[this.pos++]=0,this}join(){let t=this.stackPos.pop();if(t===void 0)throw new Error("invalid state, fork stack empty");let n=this.pos-t-bt,u=Ou(n);return u>bt&&(this.ensureCapacity(u-bt),this.buffer.copyWithin(t+u,t+bt,this.pos)),this.pos=t,this.uint32(n),this.pos+=n,this}tag(t,n){return this.uint32((t<<3|n)>>>0)}raw(t){return this.ensureCapacity(t.length),this.buffer.set(t,this.pos),this.pos+=t.length,this}uint32(t){if(Ia(t),this.ensureCapacity(5),t<128)return this.buffer[this.pos++]=t,this;for(;t>127;)this.buffer[this.pos++]=t&127|128,t>>>=7;return this.buffer[this.pos++]=t,this}int32(t){if(wu(t),t>=0)return this.uint32(t);this.ensureCapacity(10);for(let n=0;n<9;n++)this.buffer[this.pos++]=t&127|128,t>>=7;return this.buffer[this.pos++]=1,this}bool(t){return this.ensureCapacity(1),this.buffer[this.pos++]=t?1:0,this}bytes(t){return this.uint32(t.byteLength),this.raw(t)}string(t){typeof t!="string"&&(t=String(t));let n=t.length;if(n<=La){this.ensureCapacity(n+1);let c=this.buffer,l=this.pos;c[l++]=n;let m=0;for(;m<n;m++){let y=t.charCodeAt(m);if(y>127)break;c[l++]=y}if(m==n)return this.pos=l,this}this.ensureCapacity(n*3+5);let u=Ou(n),o=this.buffer,r=this.pos,{written:s}=this.encodeUtf8Into(t,o.subarray(r+u)),i=Ou(s);return i!=u&&o.copyWithin(r+i,r+u,r+u+s),this.uint32(s),this.pos+=s,this}float(t){return T1(t),this.ensureCapacity(4),this.view().setFloat32(this.pos,t,!0),this.pos+=4,this}double(t){return this.ensureCapacity(8),this.view().setFloat64(this.pos,t,!0),this.pos+=8,this}fixed32(t){return Ia(t),this.ensureCapacity(4),this.view().setUint32(this.pos,t,!0),this.pos+=4,this}sfixed32(t){return wu(t),this.ensureCapacity(4),this.view().setInt32(this.pos,t,!0),this.pos+=4,this}sint32(t){return wu(t),this.uint32((t<<1^t>>31)>>>0)}sfixed64(t){let n=M.enc(t);this.ensureCapacity(8);let u=this.view();return u.setInt32(this.pos,n.lo,!0),u.setInt32(this.pos+4,n.hi,!0),this.pos+=8,this}fixed64(t){let n=M.uEnc(t);this.ensureCapacity(8);let u=this.view();return u.setInt32(this.pos,n.lo,!0),u.setInt32(this.pos+4,n.hi,!0),this.pos+=8,this}int64(t){let n=M.enc(t);return this.writeVarint64(n.lo,n.hi)}sint64(t){let n=M.enc(t),u=n.hi>>31,o=n.lo<<1^u,r=(n.hi<<1|n.lo>>>31)^u;return this.writeVarint64(o,r)}uint64(t){let n=M.uEnc(t);return this.writeVarint64(n.lo,n.hi)}writeVarint64(t,n){this.ensureCapacity(10);let u=this.buffer,o=this.pos;for(let i=0;i<28;i=i+7){let c=t>>>i,l=!(!(c>>>7)&&n==0);if(u[o++]=(l?c|128:c)&255,!l)return this.pos=o,this}let r=t>>>28&15|(n&7)<<4,s=n>>3!=0;if(u[o++]=(s?r|128:r)&255,!s)return this.pos=o,this;for(let i=3;i<31;i=i+7){let c=n>>>i,l=!!(c>>>7);if(u[o++]=(l?c|128:c)&255,!l)return this.pos=o,this}return u[o++]=n>>>31&1,this.pos=o,this}},R1=128,bt=1,Pa=new Uint8Array(0),E1=new DataView(Pa.buffer),La=32;function Ou(e){return e<128?1:e<16384?2:e<2097152?3:e<268435456?4:5}var U0=class{constructor(t,n=yt().decodeUtf8){this.decodeUtf8=n,this.varint64Lo=0,this.varint64Hi=0,this.varint64=fa,this.uint32=_a,this.buf=t,this.len=t.length,this.pos=0,this.view=new DataView(t.buffer,t.byteOffset,t.byteLength)}tag(){let t=this.pos,n=this.uint32(),u=this.pos-t;if(u>5||u==5&&this.buf[this.pos-1]>15)throw new Error("illegal tag: varint overflows uint32");let o=n>>>3,r=n&7;if(o<=0||r>5)throw new Error("illegal tag: field no "+o+" wire type "+r);return[o,r]}skip(t,n,u=100){let o=this.pos;switch(t){case q.Varint:for(;this.buf[this.pos++]&128;);break;case q.Bit64:this.pos+=4;case q.Bit32:this.pos+=4;break;case q.LengthDelimited:let r=this.uint32();this.pos+=r;break;case q.StartGroup:if(u<=0)throw new Error("maximum recursion depth reached");for(;;){let[s,i]=this.tag();if(i===q.EndGroup){if(n!==void 0&&s!==n)throw new Error("invalid end group tag");break}this.skip(i,s,u-1)}break;default:throw new Error("cant skip wire type "+t)}return this.assertBounds(),this.buf.subarray(o,this.pos)}assertBounds(){if(this.pos>this.len)throw new RangeError("premature EOF")}int32(){return this.uint32()|0}sint32(){let t=this.uint32();return t>>>1^-(t&1)}int64(){return this.varint64(),M.dec(this.varint64Lo,this.varint64Hi)}uint64(){return this.varint64(),M.uDec(this.varint64Lo,this.varint64Hi)}sint64(){this.varint64();let t=this.varint64Lo,n=this.varint64Hi,u=-(t&1);return t=(t>>>1|(n&1)<<31)^u,n=n>>>1^u,M.dec(t,n)}bool(){let t=this.buf[this.pos];return t<128?(this.pos++,t!==0):(this.varint64(),this.varint64Lo!==0||this.varint64Hi!==0)}fixed32(){return this.view.getUint32((this.pos+=4)-4,!0)}sfixed32(){return this.view.getInt32((this.pos+=4)-4,!0)}fixed64(){return M.uDec(this.sfixed32(),this.sfixed32())}sfixed64(){return M.dec(this.sfixed32(),this.sfixed32())}float(){return this.view.getFloat32((this.pos+=4)-4,!0)}double(){return this.view.getFloat64((this.pos+=8)-8,!0)}bytes(){let t=this.uint32(),n=this.pos;return this.pos+=t,this.assertBounds(),this.buf.subarray(n,n+t)}string(t){let n=this.uint32(),u=this.pos;this.pos+=n,this.assertBounds();let o=this.buf;if(n<=La){let r=new Array(n);for(let s=0;s<n;s++){let i=o[u+s];if(i>127)return this.decodeUtf8(o.subarray(u,this.pos),t);r[s]=i}return String.fromCharCode.apply(String,r)}return this.decodeUtf8(o.subarray(u,this.pos),t)}};function wu(e){if(typeof e=="string")e=Number(e);else if(typeof e!="number")throw new Error("invalid int32: "+typeof e);if(!Number.isInteger(e)||e>Iu||e<Pu)throw new Error("invalid int32: "+e)}function Ia(e){if(typeof e=="string")e=Number(e);else if(typeof e!="number")throw new Error("invalid uint32: "+typeof e);if(!Number.isInteger(e)||e>Au||e<0)throw new Error("invalid uint32: "+e)}function T1(e){if(typeof e=="string"){let t=e;if(e=Number(e),Number.isNaN(e)&&t!=="NaN")throw new Error("invalid float32: "+t)}else if(typeof e!="number")throw new Error("invalid float32: "+typeof e);if(!Number.isFinite(Math.fround(e))&&Number.isFinite(e))throw new Error("invalid float32: "+e)}function un(e,t){return x1([e,t])}function x1(e,t){let n=N1();if(!e.length)return n;if("$typeName"in e[0]&&e[0].$typeName=="google.protobuf.FileDescriptorSet"){for(let u of e[0].file)t?.(u),Ga(u,n);return n}if("$typeName"in e[0]){let s=function(i){let c=[];for(let l of i.dependency){if(n.getFile(l)!=null||r.has(l))continue;let m=o(l);if(!m)throw new Error(`Unable to resolve ${l}, imported by ${i.name}`);"kind"in m?n.addFile(m,!1,!0):(r.add(m.name),c.push(m))}return c.concat(...c.map(s))},u=e[0],o=e[1],r=new Set;for(let i of[u,...s(u)].reverse())t?.(i),Ga(i,n)}else for(let u of e)for(let o of u.files)n.addFile(o);return n}function N1(){let e=new Map,t=new Map,n=new Map;return{kind:"registry",types:e,extendees:t,[Symbol.iterator](){return e.values()},get files(){return n.values()},addFile(u,o,r){if(n.set(u.proto.name,u),!o)for(let s of nn(u))this.add(s);if(r)for(let s of u.dependencies)this.addFile(s,o,r)},add(u){if(u.kind=="extension"){let o=t.get(u.extendee.typeName);o||t.set(u.extendee.typeName,o=new Map),o.set(u.number,u)}e.set(u.typeName,u)},get(u){return e.get(u)},getFile(u){return n.get(u)},getMessage(u){let o=e.get(u);return o?.kind=="message"?o:void 0},getEnum(u){let o=e.get(u);return o?.kind=="enum"?o:void 0},getExtension(u){let o=e.get(u);return o?.kind=="extension"?o:void 0},getExtensionFor(u,o){var r;return(r=t.get(u.typeName))===null||r===void 0?void 0:r.get(o)},getService(u){let o=e.get(u);return o?.kind=="service"?o:void 0}}}var O1=998,w1=999,A1=9999,I1=9,gt=10,_t=11,P1=12,Da=14,Gu=3,L1=2,Ca=1,D1=0,Lu=1,Ma=2,C1=3,M1=1,G1=2,F1=1,B1=2;var U1=1002,Ba={998:{fieldPresence:1,enumType:2,repeatedFieldEncoding:2,utf8Validation:3,messageEncoding:1,jsonFormat:2,enforceNamingStyle:2,defaultSymbolVisibility:1,enforceProtoLimits:1},999:{fieldPresence:2,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1,enforceProtoLimits:1},1e3:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1,enforceProtoLimits:1},1001:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:1,defaultSymbolVisibility:2,enforceProtoLimits:1},1002:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:3,defaultSymbolVisibility:4,enforceProtoLimits:2}};function Ga(e,t){var n,u;let o={kind:"file",proto:e,deprecated:(u=(n=e.options)===null||n===void 0?void 0:n.deprecated)!==null&&u!==void 0?u:!1,edition:V1(e),name:e.name.replace(/\.proto$/,""),dependencies:Y1(e,t),enums:[],messages:[],extensions:[],services:[],toString(){return`file ${e.name}`}},r=new Map,s={get(i){return r.get(i)},add(i){var c;x0(((c=i.proto.options)===null||c===void 0?void 0:c.mapEntry)===!0),r.set(i.typeName,i)}};for(let i of e.enumType)Ua(i,o,void 0,t);for(let i of e.messageType)qa(i,o,void 0,t,s);for(let i of e.service)q1(i,o,t);Du(o,t);for(let i of r.values())Cu(i,t,s);for(let i of o.messages)Cu(i,t,s),Du(i,t);t.addFile(o,!0)}function Du(e,t){switch(e.kind){case"file":for(let n of e.proto.extension){let u=Mu(n,e,t);e.extensions.push(u),t.add(u)}break;case"message":for(let n of e.proto.extension){let u=Mu(n,e,t);e.nestedExtensions.push(u),t.add(u)}for(let n of e.nestedMessages)Du(n,t);break}}function Cu(e,t,n){let u=e.proto.oneofDecl.map(r=>K1(r,e)),o=new Set;for(let r of e.proto.field){let s=j1(r,u),i=Mu(r,e,t,s,n);e.fields.push(i),e.field[i.localName]=i,s===void 0?e.members.push(i):(s.fields.push(i),o.has(s)||(o.add(s),e.members.push(s)))}for(let r of u.filter(s=>o.has(s)))e.oneofs.push(r);for(let r of e.nestedMessages)Cu(r,t,n)}function Ua(e,t,n,u){var o,r,s,i,c,l,m,y,d;let h=W1(e.name,e.value),_={kind:"enum",proto:e,deprecated:(r=(o=e.options)===null||o===void 0?void 0:o.deprecated)!==null&&r!==void 0?r:!1,file:t,parent:n,open:!0,name:e.name,typeName:on(e,n,t),value:{},values:[],sharedPrefix:h,toString(){return`enum ${this.typeName}`}};_.open=J1(_),u.add(_);for(let k of e.value){let v=k.name,N={kind:"enum_value",proto:k,deprecated:(i=(s=k.options)===null||s===void 0?void 0:s.deprecated)!==null&&i!==void 0?i:!1,parent:_,name:v,localName:Ye(h==null?v:v.substring(h.length)),number:k.number,jsonName:(c=$1(k))!==null&&c!==void 0?c:v,toString(){return`enum value ${_.typeName}.${v}`}};_.values.push(N),(l=(y=_.value)[d=k.number])!==null&&l!==void 0||(y[d]=N)}((m=n?.nestedEnums)!==null&&m!==void 0?m:t.enums).push(_)}function qa(e,t,n,u,o){var r,s,i,c;let l={kind:"message",proto:e,deprecated:(s=(r=e.options)===null||r===void 0?void 0:r.deprecated)!==null&&s!==void 0?s:!1,file:t,parent:n,name:e.name,typeName:on(e,n,t),fields:[],field:{},oneofs:[],members:[],nestedEnums:[],nestedMessages:[],nestedExtensions:[],toString(){return`message ${this.typeName}`}};((i=e.options)===null||i===void 0?void 0:i.mapEntry)===!0?o.add(l):(((c=n?.nestedMessages)!==null&&c!==void 0?c:t.messages).push(l),u.add(l));for(let m of e.enumType)Ua(m,t,l,u);for(let m of e.nestedType)qa(m,t,l,u,o)}function q1(e,t,n){var u,o;let r={kind:"service",proto:e,deprecated:(o=(u=e.options)===null||u===void 0?void 0:u.deprecated)!==null&&o!==void 0?o:!1,file:t,name:e.name,typeName:on(e,void 0,t),methods:[],method:{},toString(){return`service ${this.typeName}`}};t.services.push(r),n.add(r);for(let s of e.method){let i=H1(s,r,n);r.methods.push(i),r.method[i.localName]=i}}function H1(e,t,n){var u,o,r,s;let i;e.clientStreaming&&e.serverStreaming?i="bidi_streaming":e.clientStreaming?i="client_streaming":e.serverStreaming?i="server_streaming":i="unary";let c=n.getMessage(q0(e.inputType)),l=n.getMessage(q0(e.outputType));x0(c,`invalid MethodDescriptorProto: input_type ${e.inputType} not found`),x0(l,`invalid MethodDescriptorProto: output_type ${e.inputType} not found`);let m=e.name;return{kind:"rpc",proto:e,deprecated:(o=(u=e.options)===null||u===void 0?void 0:u.deprecated)!==null&&o!==void 0?o:!1,parent:t,name:m,localName:Ye(m.length?Ye(m[0].toLowerCase()+m.substring(1)):m),methodKind:i,input:c,output:l,idempotency:(s=(r=e.options)===null||r===void 0?void 0:r.idempotencyLevel)!==null&&s!==void 0?s:D1,toString(){return`rpc ${t.typeName}.${m}`}}}function K1(e,t){return{kind:"oneof",proto:e,deprecated:!1,parent:t,fields:[],name:e.name,localName:Ye(Ve(e.name)),toString(){return`oneof ${t.typeName}.${this.name}`}}}function Mu(e,t,n,u,o){var r,s,i;let c=o===void 0,l={kind:"field",proto:e,deprecated:(s=(r=e.options)===null||r===void 0?void 0:r.deprecated)!==null&&s!==void 0?s:!1,name:e.name,number:e.number,scalar:void 0,message:void 0,enum:void 0,presence:X1(e,u,c,t),utf8Validation:el(e,t),listKind:void 0,mapKind:void 0,mapKey:void 0,delimitedEncoding:void 0,packed:void 0,longAsString:!1,getDefaultValue:void 0},m;if(c){let _=t.kind=="file"?t:t.file,k=t.kind=="file"?void 0:t,v=on(e,k,_);l.kind="extension",l.file=_,l.parent=k,l.oneof=void 0,l.typeName=v,l.jsonName=`[${v}]`,m=()=>`extension ${v}`;let N=n.getMessage(q0(e.extendee));x0(N,`invalid FieldDescriptorProto: extendee ${e.extendee} not found`),l.extendee=N}else{let _=t;x0(_.kind=="message"),l.parent=_,l.oneof=u,l.localName=u?Ve(e.name):Ye(Ve(e.name)),l.jsonName=e.jsonName,m=()=>`field ${_.typeName}.${e.name}`}Object.defineProperty(l,"toString",{value:m,writable:!0,enumerable:!0,configurable:!0});let y=e.label,d=e.type,h=(i=e.options)===null||i===void 0?void 0:i.jstype;if(y===Gu){let _=d==_t?o?.get(q0(e.typeName)):void 0;if(_){l.fieldKind="map";let{key:k,value:v}=Z1(_);return l.mapKey=k.scalar,l.mapKind=v.fieldKind,l.message=v.message,l.delimitedEncoding=!1,l.enum=v.enum,l.scalar=v.scalar,l}switch(l.fieldKind="list",d){case _t:case gt:l.listKind="message",l.message=n.getMessage(q0(e.typeName)),x0(l.message),l.delimitedEncoding=Fa(e,t);break;case Da:l.listKind="enum",l.enum=n.getEnum(q0(e.typeName)),x0(l.enum);break;default:l.listKind="scalar",l.scalar=d,l.longAsString=h==Ca;break}return l.packed=Q1(e,t),l}switch(d){case _t:case gt:l.fieldKind="message",l.message=n.getMessage(q0(e.typeName)),x0(l.message,`invalid FieldDescriptorProto: type_name ${e.typeName} not found`),l.delimitedEncoding=Fa(e,t),l.getDefaultValue=()=>{};break;case Da:{let _=n.getEnum(q0(e.typeName));x0(_!==void 0,`invalid FieldDescriptorProto: type_name ${e.typeName} not found`),l.fieldKind="enum",l.enum=n.getEnum(q0(e.typeName)),l.getDefaultValue=()=>fe(e,"defaultValue")?wa(_,e.defaultValue):void 0;break}default:{l.fieldKind="scalar",l.scalar=d,l.longAsString=h==Ca,l.getDefaultValue=()=>fe(e,"defaultValue")?Aa(d,e.defaultValue):void 0;break}}return l}function V1(e){switch(e.syntax){case"":case"proto2":return O1;case"proto3":return w1;case"editions":if(e.edition===A1)return U1;if(e.edition in Ba)return e.edition;throw new Error(`${e.name}: unsupported edition`);default:throw new Error(`${e.name}: unsupported syntax "${e.syntax}"`)}}function Y1(e,t){return e.dependency.map(n=>{let u=t.getFile(n);if(!u)throw new Error(`Cannot find ${n}, imported by ${e.name}`);return u})}function W1(e,t){let n=z1(e)+"_";for(let u of t){if(!u.name.toLowerCase().startsWith(n))return;let o=u.name.substring(n.length);if(o.length==0||/^\d/.test(o))return}return n}function $1(e){var t,n;let r;for(let s of(n=(t=e.options)===null||t===void 0?void 0:t.$unknown)!==null&&n!==void 0?n:[]){if(s.no!==998||s.wireType!==q.LengthDelimited)continue;let i=new U0(new U0(s.data).bytes());for(;i.pos<i.len;){let[c,l]=i.tag();c===1&&l===q.LengthDelimited?r=i.string():i.skip(l,c)}}return r}function z1(e){return(e.substring(0,1)+e.substring(1).replace(/[A-Z]/g,t=>"_"+t)).toLowerCase()}function on(e,t,n){let u;return t?u=`${t.typeName}.${e.name}`:n.proto.package.length>0?u=`${n.proto.package}.${e.name}`:u=`${e.name}`,u}function q0(e){return e.startsWith(".")?e.substring(1):e}function j1(e,t){if(!fe(e,"oneofIndex")||e.proto3Optional)return;let n=t[e.oneofIndex];return x0(n,`invalid FieldDescriptorProto: oneof #${e.oneofIndex} for field #${e.number} not found`),n}function X1(e,t,n,u){if(e.label==L1)return C1;if(e.label==Gu)return Ma;if(t||e.proto3Optional||n)return Lu;let o=ye("fieldPresence",{proto:e,parent:u});return o==Ma&&(e.type==_t||e.type==gt)?Lu:o}function Q1(e,t){if(e.label!=Gu)return!1;switch(e.type){case I1:case P1:case gt:case _t:return!1}let n=e.options;return n&&fe(n,"packed")?n.packed:M1==ye("repeatedFieldEncoding",{proto:e,parent:t})}function Z1(e){let t=e.fields.find(u=>u.number===1),n=e.fields.find(u=>u.number===2);return x0(t&&t.fieldKind=="scalar"&&t.scalar!=b.BYTES&&t.scalar!=b.FLOAT&&t.scalar!=b.DOUBLE&&n&&n.fieldKind!="list"&&n.fieldKind!="map"),{key:t,value:n}}function J1(e){var t;return F1==ye("enumType",{proto:e.proto,parent:(t=e.parent)!==null&&t!==void 0?t:e.file})}function Fa(e,t){return e.type==gt?!0:G1==ye("messageEncoding",{proto:e,parent:t})}function el(e,t){return B1==ye("utf8Validation",{proto:e,parent:t})}function ye(e,t){var n,u;let o=(n=t.proto.options)===null||n===void 0?void 0:n.features;if(o){let r=o[e];if(r!=0)return r}if("kind"in t){if(t.kind=="message")return ye(e,(u=t.parent)!==null&&u!==void 0?u:t.file);let r=Ba[t.edition];if(!r)throw new Error(`feature default for edition ${t.edition} not found`);return r[e]}return ye(e,t.parent)}function x0(e,t){if(!e)throw new Error(t)}function Ha(e){let t=tl(e);return t.messageType.forEach(ft),un(t,()=>{}).getFile(t.name)}function tl(e){return Object.assign(Object.create({syntax:"",edition:0}),Object.assign(Object.assign({$typeName:"google.protobuf.FileDescriptorProto",dependency:[],publicDependency:[],weakDependency:[],optionDependency:[],service:[],extension:[]},e),{messageType:e.messageType.map(Ka),enumType:e.enumType.map(Va)}))}function Ka(e){var t,n,u,o,r,s,i,c;return Object.assign(Object.create({visibility:0}),{$typeName:"google.protobuf.DescriptorProto",name:e.name,field:(n=(t=e.field)===null||t===void 0?void 0:t.map(nl))!==null&&n!==void 0?n:[],extension:[],nestedType:(o=(u=e.nestedType)===null||u===void 0?void 0:u.map(Ka))!==null&&o!==void 0?o:[],enumType:(s=(r=e.enumType)===null||r===void 0?void 0:r.map(Va))!==null&&s!==void 0?s:[],extensionRange:(c=(i=e.extensionRange)===null||i===void 0?void 0:i.map(m=>Object.assign({$typeName:"google.protobuf.DescriptorProto.ExtensionRange"},m)))!==null&&c!==void 0?c:[],oneofDecl:[],reservedRange:[],reservedName:[]})}function nl(e){return Object.assign(Object.create({label:1,typeName:"",extendee:"",defaultValue:"",oneofIndex:0,jsonName:"",proto3Optional:!1}),Object.assign(Object.assign({$typeName:"google.protobuf.FieldDescriptorProto"},e),{options:e.options?ul(e.options):void 0}))}function ul(e){var t,n,u;return Object.assign(Object.create({ctype:0,packed:!1,jstype:0,lazy:!1,unverifiedLazy:!1,deprecated:!1,weak:!1,debugRedact:!1,retention:0}),Object.assign(Object.assign({$typeName:"google.protobuf.FieldOptions"},e),{targets:(t=e.targets)!==null&&t!==void 0?t:[],editionDefaults:(u=(n=e.editionDefaults)===null||n===void 0?void 0:n.map(r=>Object.assign({$typeName:"google.protobuf.FieldOptions.EditionDefault"},r)))!==null&&u!==void 0?u:[],uninterpretedOption:[]}))}function Va(e){return Object.assign(Object.create({visibility:0}),{$typeName:"google.protobuf.EnumDescriptorProto",name:e.name,reservedName:[],reservedRange:[],value:e.value.map(n=>Object.assign({$typeName:"google.protobuf.EnumValueDescriptorProto"},n))})}function B(e,t,...n){return n.reduce((u,o)=>u.nestedMessages[o],e.messages[t])}function I(e,t,...n){if(n.length==0)return e.enums[t];let u=n.pop();return n.reduce((o,r)=>o.nestedMessages[r],e.messages[t]).nestedEnums[u]}function P(e){let t={};for(let n of e.values)t[n.localName]=n.number,t[n.number]=n.localName;return t}var ol=Ha({name:"google/protobuf/descriptor.proto",package:"google.protobuf",messageType:[{name:"FileDescriptorSet",field:[{name:"file",number:1,type:11,label:3,typeName:".google.protobuf.FileDescriptorProto"}],extensionRange:[{start:536e6,end:536000001}]},{name:"FileDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"package",number:2,type:9,label:1},{name:"dependency",number:3,type:9,label:3},{name:"public_dependency",number:10,type:5,label:3},{name:"weak_dependency",number:11,type:5,label:3},{name:"option_dependency",number:15,type:9,label:3},{name:"message_type",number:4,type:11,label:3,typeName:".google.protobuf.DescriptorProto"},{name:"enum_type",number:5,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto"},{name:"service",number:6,type:11,label:3,typeName:".google.protobuf.ServiceDescriptorProto"},{name:"extension",number:7,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"options",number:8,type:11,label:1,typeName:".google.protobuf.FileOptions"},{name:"source_code_info",number:9,type:11,label:1,typeName:".google.protobuf.SourceCodeInfo"},{name:"syntax",number:12,type:9,label:1},{name:"edition",number:14,type:14,label:1,typeName:".google.protobuf.Edition"}]},{name:"DescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"field",number:2,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"extension",number:6,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"nested_type",number:3,type:11,label:3,typeName:".google.protobuf.DescriptorProto"},{name:"enum_type",number:4,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto"},{name:"extension_range",number:5,type:11,label:3,typeName:".google.protobuf.DescriptorProto.ExtensionRange"},{name:"oneof_decl",number:8,type:11,label:3,typeName:".google.protobuf.OneofDescriptorProto"},{name:"options",number:7,type:11,label:1,typeName:".google.protobuf.MessageOptions"},{name:"reserved_range",number:9,type:11,label:3,typeName:".google.protobuf.DescriptorProto.ReservedRange"},{name:"reserved_name",number:10,type:9,label:3},{name:"visibility",number:11,type:14,label:1,typeName:".google.protobuf.SymbolVisibility"}],nestedType:[{name:"ExtensionRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.ExtensionRangeOptions"}]},{name:"ReservedRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1}]}]},{name:"ExtensionRangeOptions",field:[{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"},{name:"declaration",number:2,type:11,label:3,typeName:".google.protobuf.ExtensionRangeOptions.Declaration",options:{retention:2}},{name:"features",number:50,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"verification",number:3,type:14,label:1,typeName:".google.protobuf.ExtensionRangeOptions.VerificationState",defaultValue:"UNVERIFIED",options:{retention:2}}],nestedType:[{name:"Declaration",field:[{name:"number",number:1,type:5,label:1},{name:"full_name",number:2,type:9,label:1},{name:"type",number:3,type:9,label:1},{name:"reserved",number:5,type:8,label:1},{name:"repeated",number:6,type:8,label:1}]}],enumType:[{name:"VerificationState",value:[{name:"DECLARATION",number:0},{name:"UNVERIFIED",number:1}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"FieldDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"number",number:3,type:5,label:1},{name:"label",number:4,type:14,label:1,typeName:".google.protobuf.FieldDescriptorProto.Label"},{name:"type",number:5,type:14,label:1,typeName:".google.protobuf.FieldDescriptorProto.Type"},{name:"type_name",number:6,type:9,label:1},{name:"extendee",number:2,type:9,label:1},{name:"default_value",number:7,type:9,label:1},{name:"oneof_index",number:9,type:5,label:1},{name:"json_name",number:10,type:9,label:1},{name:"options",number:8,type:11,label:1,typeName:".google.protobuf.FieldOptions"},{name:"proto3_optional",number:17,type:8,label:1}],enumType:[{name:"Type",value:[{name:"TYPE_DOUBLE",number:1},{name:"TYPE_FLOAT",number:2},{name:"TYPE_INT64",number:3},{name:"TYPE_UINT64",number:4},{name:"TYPE_INT32",number:5},{name:"TYPE_FIXED64",number:6},{name:"TYPE_FIXED32",number:7},{name:"TYPE_BOOL",number:8},{name:"TYPE_STRING",number:9},{name:"TYPE_GROUP",number:10},{name:"TYPE_MESSAGE",number:11},{name:"TYPE_BYTES",number:12},{name:"TYPE_UINT32",number:13},{name:"TYPE_ENUM",number:14},{name:"TYPE_SFIXED32",number:15},{name:"TYPE_SFIXED64",number:16},{name:"TYPE_SINT32",number:17},{name:"TYPE_SINT64",number:18}]},{name:"Label",value:[{name:"LABEL_OPTIONAL",number:1},{name:"LABEL_REPEATED",number:3},{name:"LABEL_REQUIRED",number:2}]}]},{name:"OneofDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"options",number:2,type:11,label:1,typeName:".google.protobuf.OneofOptions"}]},{name:"EnumDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"value",number:2,type:11,label:3,typeName:".google.protobuf.EnumValueDescriptorProto"},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.EnumOptions"},{name:"reserved_range",number:4,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto.EnumReservedRange"},{name:"reserved_name",number:5,type:9,label:3},{name:"visibility",number:6,type:14,label:1,typeName:".google.protobuf.SymbolVisibility"}],nestedType:[{name:"EnumReservedRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1}]}]},{name:"EnumValueDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"number",number:2,type:5,label:1},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.EnumValueOptions"}]},{name:"ServiceDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"method",number:2,type:11,label:3,typeName:".google.protobuf.MethodDescriptorProto"},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.ServiceOptions"}]},{name:"MethodDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"input_type",number:2,type:9,label:1},{name:"output_type",number:3,type:9,label:1},{name:"options",number:4,type:11,label:1,typeName:".google.protobuf.MethodOptions"},{name:"client_streaming",number:5,type:8,label:1,defaultValue:"false"},{name:"server_streaming",number:6,type:8,label:1,defaultValue:"false"}]},{name:"FileOptions",field:[{name:"java_package",number:1,type:9,label:1},{name:"java_outer_classname",number:8,type:9,label:1},{name:"java_multiple_files",number:10,type:8,label:1,defaultValue:"false",options:{}},{name:"java_generate_equals_and_hash",number:20,type:8,label:1,options:{deprecated:!0}},{name:"java_string_check_utf8",number:27,type:8,label:1,defaultValue:"false"},{name:"optimize_for",number:9,type:14,label:1,typeName:".google.protobuf.FileOptions.OptimizeMode",defaultValue:"SPEED"},{name:"go_package",number:11,type:9,label:1},{name:"cc_generic_services",number:16,type:8,label:1,defaultValue:"false"},{name:"java_generic_services",number:17,type:8,label:1,defaultValue:"false"},{name:"py_generic_services",number:18,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:23,type:8,label:1,defaultValue:"false"},{name:"cc_enable_arenas",number:31,type:8,label:1,defaultValue:"true",options:{}},{name:"objc_class_prefix",number:36,type:9,label:1},{name:"csharp_namespace",number:37,type:9,label:1},{name:"swift_prefix",number:39,type:9,label:1},{name:"php_class_prefix",number:40,type:9,label:1},{name:"php_namespace",number:41,type:9,label:1},{name:"php_metadata_namespace",number:44,type:9,label:1},{name:"ruby_package",number:45,type:9,label:1},{name:"features",number:50,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],enumType:[{name:"OptimizeMode",value:[{name:"SPEED",number:1},{name:"CODE_SIZE",number:2},{name:"LITE_RUNTIME",number:3}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"MessageOptions",field:[{name:"message_set_wire_format",number:1,type:8,label:1,defaultValue:"false"},{name:"no_standard_descriptor_accessor",number:2,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"map_entry",number:7,type:8,label:1},{name:"deprecated_legacy_json_field_conflicts",number:11,type:8,label:1,options:{deprecated:!0}},{name:"features",number:12,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"FieldOptions",field:[{name:"ctype",number:1,type:14,label:1,typeName:".google.protobuf.FieldOptions.CType",defaultValue:"STRING"},{name:"packed",number:2,type:8,label:1},{name:"jstype",number:6,type:14,label:1,typeName:".google.protobuf.FieldOptions.JSType",defaultValue:"JS_NORMAL"},{name:"lazy",number:5,type:8,label:1,defaultValue:"false"},{name:"unverified_lazy",number:15,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"weak",number:10,type:8,label:1,defaultValue:"false",options:{deprecated:!0}},{name:"debug_redact",number:16,type:8,label:1,defaultValue:"false"},{name:"retention",number:17,type:14,label:1,typeName:".google.protobuf.FieldOptions.OptionRetention"},{name:"targets",number:19,type:14,label:3,typeName:".google.protobuf.FieldOptions.OptionTargetType"},{name:"edition_defaults",number:20,type:11,label:3,typeName:".google.protobuf.FieldOptions.EditionDefault"},{name:"features",number:21,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"feature_support",number:22,type:11,label:1,typeName:".google.protobuf.FieldOptions.FeatureSupport"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],nestedType:[{name:"EditionDefault",field:[{name:"edition",number:3,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"value",number:2,type:9,label:1}]},{name:"FeatureSupport",field:[{name:"edition_introduced",number:1,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"edition_deprecated",number:2,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"deprecation_warning",number:3,type:9,label:1},{name:"edition_removed",number:4,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"removal_error",number:5,type:9,label:1}]}],enumType:[{name:"CType",value:[{name:"STRING",number:0},{name:"CORD",number:1},{name:"STRING_PIECE",number:2}]},{name:"JSType",value:[{name:"JS_NORMAL",number:0},{name:"JS_STRING",number:1},{name:"JS_NUMBER",number:2}]},{name:"OptionRetention",value:[{name:"RETENTION_UNKNOWN",number:0},{name:"RETENTION_RUNTIME",number:1},{name:"RETENTION_SOURCE",number:2}]},{name:"OptionTargetType",value:[{name:"TARGET_TYPE_UNKNOWN",number:0},{name:"TARGET_TYPE_FILE",number:1},{name:"TARGET_TYPE_EXTENSION_RANGE",number:2},{name:"TARGET_TYPE_MESSAGE",number:3},{name:"TARGET_TYPE_FIELD",number:4},{name:"TARGET_TYPE_ONEOF",number:5},{name:"TARGET_TYPE_ENUM",number:6},{name:"TARGET_TYPE_ENUM_ENTRY",number:7},{name:"TARGET_TYPE_SERVICE",number:8},{name:"TARGET_TYPE_METHOD",number:9}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"OneofOptions",field:[{name:"features",number:1,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"EnumOptions",field:[{name:"allow_alias",number:2,type:8,label:1},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"deprecated_legacy_json_field_conflicts",number:6,type:8,label:1,options:{deprecated:!0}},{name:"features",number:7,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"EnumValueOptions",field:[{name:"deprecated",number:1,type:8,label:1,defaultValue:"false"},{name:"features",number:2,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"debug_redact",number:3,type:8,label:1,defaultValue:"false"},{name:"feature_support",number:4,type:11,label:1,typeName:".google.protobuf.FieldOptions.FeatureSupport"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"ServiceOptions",field:[{name:"features",number:34,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"deprecated",number:33,type:8,label:1,defaultValue:"false"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"MethodOptions",field:[{name:"deprecated",number:33,type:8,label:1,defaultValue:"false"},{name:"idempotency_level",number:34,type:14,label:1,typeName:".google.protobuf.MethodOptions.IdempotencyLevel",defaultValue:"IDEMPOTENCY_UNKNOWN"},{name:"features",number:35,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],enumType:[{name:"IdempotencyLevel",value:[{name:"IDEMPOTENCY_UNKNOWN",number:0},{name:"NO_SIDE_EFFECTS",number:1},{name:"IDEMPOTENT",number:2}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"UninterpretedOption",field:[{name:"name",number:2,type:11,label:3,typeName:".google.protobuf.UninterpretedOption.NamePart"},{name:"identifier_value",number:3,type:9,label:1},{name:"positive_int_value",number:4,type:4,label:1},{name:"negative_int_value",number:5,type:3,label:1},{name:"double_value",number:6,type:1,label:1},{name:"string_value",number:7,type:12,label:1},{name:"aggregate_value",number:8,type:9,label:1}],nestedType:[{name:"NamePart",field:[{name:"name_part",number:1,type:9,label:2},{name:"is_extension",number:2,type:8,label:2}]}]},{name:"FeatureSet",field:[{name:"field_presence",number:1,type:14,label:1,typeName:".google.protobuf.FeatureSet.FieldPresence",options:{retention:1,targets:[4,1],editionDefaults:[{value:"EXPLICIT",edition:900},{value:"IMPLICIT",edition:999},{value:"EXPLICIT",edition:1e3}]}},{name:"enum_type",number:2,type:14,label:1,typeName:".google.protobuf.FeatureSet.EnumType",options:{retention:1,targets:[6,1],editionDefaults:[{value:"CLOSED",edition:900},{value:"OPEN",edition:999}]}},{name:"repeated_field_encoding",number:3,type:14,label:1,typeName:".google.protobuf.FeatureSet.RepeatedFieldEncoding",options:{retention:1,targets:[4,1],editionDefaults:[{value:"EXPANDED",edition:900},{value:"PACKED",edition:999}]}},{name:"utf8_validation",number:4,type:14,label:1,typeName:".google.protobuf.FeatureSet.Utf8Validation",options:{retention:1,targets:[4,1],editionDefaults:[{value:"NONE",edition:900},{value:"VERIFY",edition:999}]}},{name:"message_encoding",number:5,type:14,label:1,typeName:".google.protobuf.FeatureSet.MessageEncoding",options:{retention:1,targets:[4,1],editionDefaults:[{value:"LENGTH_PREFIXED",edition:900}]}},{name:"json_format",number:6,type:14,label:1,typeName:".google.protobuf.FeatureSet.JsonFormat",options:{retention:1,targets:[3,6,1],editionDefaults:[{value:"LEGACY_BEST_EFFORT",edition:900},{value:"ALLOW",edition:999}]}},{name:"enforce_naming_style",number:7,type:14,label:1,typeName:".google.protobuf.FeatureSet.EnforceNamingStyle",options:{retention:2,targets:[1,2,3,4,5,6,7,8,9],editionDefaults:[{value:"STYLE_LEGACY",edition:900},{value:"STYLE2024",edition:1001},{value:"STYLE2026",edition:1002}]}},{name:"default_symbol_visibility",number:8,type:14,label:1,typeName:".google.protobuf.FeatureSet.VisibilityFeature.DefaultSymbolVisibility",options:{retention:2,targets:[1],editionDefaults:[{value:"EXPORT_ALL",edition:900},{value:"EXPORT_TOP_LEVEL",edition:1001},{value:"STRICT",edition:1002}]}},{name:"enforce_proto_limits",number:9,type:14,label:1,typeName:".google.protobuf.FeatureSet.ProtoLimitsFeature.EnforceProtoLimits",options:{retention:2,targets:[6,3,4,5],editionDefaults:[{value:"LEGACY_NO_EXPLICIT_LIMITS",edition:900},{value:"PROTO_LIMITS2026",edition:1002}]}}],nestedType:[{name:"VisibilityFeature",enumType:[{name:"DefaultSymbolVisibility",value:[{name:"DEFAULT_SYMBOL_VISIBILITY_UNKNOWN",number:0},{name:"EXPORT_ALL",number:1},{name:"EXPORT_TOP_LEVEL",number:2},{name:"LOCAL_ALL",number:3},{name:"STRICT",number:4}]}]},{name:"ProtoLimitsFeature",enumType:[{name:"EnforceProtoLimits",value:[{name:"PROTO_LIMITS_UNKNOWN",number:0},{name:"LEGACY_NO_EXPLICIT_LIMITS",number:1},{name:"PROTO_LIMITS2026",number:2}]}]}],enumType:[{name:"FieldPresence",value:[{name:"FIELD_PRESENCE_UNKNOWN",number:0},{name:"EXPLICIT",number:1},{name:"IMPLICIT",number:2},{name:"LEGACY_REQUIRED",number:3}]},{name:"EnumType",value:[{name:"ENUM_TYPE_UNKNOWN",number:0},{name:"OPEN",number:1},{name:"CLOSED",number:2}]},{name:"RepeatedFieldEncoding",value:[{name:"REPEATED_FIELD_ENCODING_UNKNOWN",number:0},{name:"PACKED",number:1},{name:"EXPANDED",number:2}]},{name:"Utf8Validation",value:[{name:"UTF8_VALIDATION_UNKNOWN",number:0},{name:"VERIFY",number:2},{name:"NONE",number:3}]},{name:"MessageEncoding",value:[{name:"MESSAGE_ENCODING_UNKNOWN",number:0},{name:"LENGTH_PREFIXED",number:1},{name:"DELIMITED",number:2}]},{name:"JsonFormat",value:[{name:"JSON_FORMAT_UNKNOWN",number:0},{name:"ALLOW",number:1},{name:"LEGACY_BEST_EFFORT",number:2}]},{name:"EnforceNamingStyle",value:[{name:"ENFORCE_NAMING_STYLE_UNKNOWN",number:0},{name:"STYLE2024",number:1},{name:"STYLE_LEGACY",number:2},{name:"STYLE2026",number:3}]}],extensionRange:[{start:1e3,end:9995},{start:9995,end:1e4},{start:1e4,end:10001}]},{name:"FeatureSetDefaults",field:[{name:"defaults",number:1,type:11,label:3,typeName:".google.protobuf.FeatureSetDefaults.FeatureSetEditionDefault"},{name:"minimum_edition",number:4,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"maximum_edition",number:5,type:14,label:1,typeName:".google.protobuf.Edition"}],nestedType:[{name:"FeatureSetEditionDefault",field:[{name:"edition",number:3,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"overridable_features",number:4,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"fixed_features",number:5,type:11,label:1,typeName:".google.protobuf.FeatureSet"}]}]},{name:"SourceCodeInfo",field:[{name:"location",number:1,type:11,label:3,typeName:".google.protobuf.SourceCodeInfo.Location"}],nestedType:[{name:"Location",field:[{name:"path",number:1,type:5,label:3,options:{packed:!0}},{name:"span",number:2,type:5,label:3,options:{packed:!0}},{name:"leading_comments",number:3,type:9,label:1},{name:"trailing_comments",number:4,type:9,label:1},{name:"leading_detached_comments",number:6,type:9,label:3}]}],extensionRange:[{start:536e6,end:536000001}]},{name:"GeneratedCodeInfo",field:[{name:"annotation",number:1,type:11,label:3,typeName:".google.protobuf.GeneratedCodeInfo.Annotation"}],nestedType:[{name:"Annotation",field:[{name:"path",number:1,type:5,label:3,options:{packed:!0}},{name:"source_file",number:2,type:9,label:1},{name:"begin",number:3,type:5,label:1},{name:"end",number:4,type:5,label:1},{name:"semantic",number:5,type:14,label:1,typeName:".google.protobuf.GeneratedCodeInfo.Annotation.Semantic"}],enumType:[{name:"Semantic",value:[{name:"NONE",number:0},{name:"SET",number:1},{name:"ALIAS",number:2}]}]}]}],enumType:[{name:"Edition",value:[{name:"EDITION_UNKNOWN",number:0},{name:"EDITION_LEGACY",number:900},{name:"EDITION_PROTO2",number:998},{name:"EDITION_PROTO3",number:999},{name:"EDITION_2023",number:1e3},{name:"EDITION_2024",number:1001},{name:"EDITION_2026",number:1002},{name:"EDITION_UNSTABLE",number:9999},{name:"EDITION_1_TEST_ONLY",number:1},{name:"EDITION_2_TEST_ONLY",number:2},{name:"EDITION_99997_TEST_ONLY",number:99997},{name:"EDITION_99998_TEST_ONLY",number:99998},{name:"EDITION_99999_TEST_ONLY",number:99999},{name:"EDITION_MAX",number:2147483647}]},{name:"SymbolVisibility",value:[{name:"VISIBILITY_UNSET",number:0},{name:"VISIBILITY_LOCAL",number:1},{name:"VISIBILITY_EXPORT",number:2}]}]});var mr=B(ol,1);var Ya;(function(e){e[e.DECLARATION=0]="DECLARATION",e[e.UNVERIFIED=1]="UNVERIFIED"})(Ya||(Ya={}));var Wa;(function(e){e[e.DOUBLE=1]="DOUBLE",e[e.FLOAT=2]="FLOAT",e[e.INT64=3]="INT64",e[e.UINT64=4]="UINT64",e[e.INT32=5]="INT32",e[e.FIXED64=6]="FIXED64",e[e.FIXED32=7]="FIXED32",e[e.BOOL=8]="BOOL",e[e.STRING=9]="STRING",e[e.GROUP=10]="GROUP",e[e.MESSAGE=11]="MESSAGE",e[e.BYTES=12]="BYTES",e[e.UINT32=13]="UINT32",e[e.ENUM=14]="ENUM",e[e.SFIXED32=15]="SFIXED32",e[e.SFIXED64=16]="SFIXED64",e[e.SINT32=17]="SINT32",e[e.SINT64=18]="SINT64"})(Wa||(Wa={}));var $a;(function(e){e[e.OPTIONAL=1]="OPTIONAL",e[e.REPEATED=3]="REPEATED",e[e.REQUIRED=2]="REQUIRED"})($a||($a={}));var za;(function(e){e[e.SPEED=1]="SPEED",e[e.CODE_SIZE=2]="CODE_SIZE",e[e.LITE_RUNTIME=3]="LITE_RUNTIME"})(za||(za={}));var ja;(function(e){e[e.STRING=0]="STRING",e[e.CORD=1]="CORD",e[e.STRING_PIECE=2]="STRING_PIECE"})(ja||(ja={}));var Xa;(function(e){e[e.JS_NORMAL=0]="JS_NORMAL",e[e.JS_STRING=1]="JS_STRING",e[e.JS_NUMBER=2]="JS_NUMBER"})(Xa||(Xa={}));var Qa;(function(e){e[e.RETENTION_UNKNOWN=0]="RETENTION_UNKNOWN",e[e.RETENTION_RUNTIME=1]="RETENTION_RUNTIME",e[e.RETENTION_SOURCE=2]="RETENTION_SOURCE"})(Qa||(Qa={}));var Za;(function(e){e[e.TARGET_TYPE_UNKNOWN=0]="TARGET_TYPE_UNKNOWN",e[e.TARGET_TYPE_FILE=1]="TARGET_TYPE_FILE",e[e.TARGET_TYPE_EXTENSION_RANGE=2]="TARGET_TYPE_EXTENSION_RANGE",e[e.TARGET_TYPE_MESSAGE=3]="TARGET_TYPE_MESSAGE",e[e.TARGET_TYPE_FIELD=4]="TARGET_TYPE_FIELD",e[e.TARGET_TYPE_ONEOF=5]="TARGET_TYPE_ONEOF",e[e.TARGET_TYPE_ENUM=6]="TARGET_TYPE_ENUM",e[e.TARGET_TYPE_ENUM_ENTRY=7]="TARGET_TYPE_ENUM_ENTRY",e[e.TARGET_TYPE_SERVICE=8]="TARGET_TYPE_SERVICE",e[e.TARGET_TYPE_METHOD=9]="TARGET_TYPE_METHOD"})(Za||(Za={}));var Ja;(function(e){e[e.IDEMPOTENCY_UNKNOWN=0]="IDEMPOTENCY_UNKNOWN",e[e.NO_SIDE_EFFECTS=1]="NO_SIDE_EFFECTS",e[e.IDEMPOTENT=2]="IDEMPOTENT"})(Ja||(Ja={}));var er;(function(e){e[e.DEFAULT_SYMBOL_VISIBILITY_UNKNOWN=0]="DEFAULT_SYMBOL_VISIBILITY_UNKNOWN",e[e.EXPORT_ALL=1]="EXPORT_ALL",e[e.EXPORT_TOP_LEVEL=2]="EXPORT_TOP_LEVEL",e[e.LOCAL_ALL=3]="LOCAL_ALL",e[e.STRICT=4]="STRICT"})(er||(er={}));var tr;(function(e){e[e.PROTO_LIMITS_UNKNOWN=0]="PROTO_LIMITS_UNKNOWN",e[e.LEGACY_NO_EXPLICIT_LIMITS=1]="LEGACY_NO_EXPLICIT_LIMITS",e[e.PROTO_LIMITS2026=2]="PROTO_LIMITS2026"})(tr||(tr={}));var nr;(function(e){e[e.FIELD_PRESENCE_UNKNOWN=0]="FIELD_PRESENCE_UNKNOWN",e[e.EXPLICIT=1]="EXPLICIT",e[e.IMPLICIT=2]="IMPLICIT",e[e.LEGACY_REQUIRED=3]="LEGACY_REQUIRED"})(nr||(nr={}));var ur;(function(e){e[e.ENUM_TYPE_UNKNOWN=0]="ENUM_TYPE_UNKNOWN",e[e.OPEN=1]="OPEN",e[e.CLOSED=2]="CLOSED"})(ur||(ur={}));var or;(function(e){e[e.REPEATED_FIELD_ENCODING_UNKNOWN=0]="REPEATED_FIELD_ENCODING_UNKNOWN",e[e.PACKED=1]="PACKED",e[e.EXPANDED=2]="EXPANDED"})(or||(or={}));var ar;(function(e){e[e.UTF8_VALIDATION_UNKNOWN=0]="UTF8_VALIDATION_UNKNOWN",e[e.VERIFY=2]="VERIFY",e[e.NONE=3]="NONE"})(ar||(ar={}));var rr;(function(e){e[e.MESSAGE_ENCODING_UNKNOWN=0]="MESSAGE_ENCODING_UNKNOWN",e[e.LENGTH_PREFIXED=1]="LENGTH_PREFIXED",e[e.DELIMITED=2]="DELIMITED"})(rr||(rr={}));var sr;(function(e){e[e.JSON_FORMAT_UNKNOWN=0]="JSON_FORMAT_UNKNOWN",e[e.ALLOW=1]="ALLOW",e[e.LEGACY_BEST_EFFORT=2]="LEGACY_BEST_EFFORT"})(sr||(sr={}));var ir;(function(e){e[e.ENFORCE_NAMING_STYLE_UNKNOWN=0]="ENFORCE_NAMING_STYLE_UNKNOWN",e[e.STYLE2024=1]="STYLE2024",e[e.STYLE_LEGACY=2]="STYLE_LEGACY",e[e.STYLE2026=3]="STYLE2026"})(ir||(ir={}));var lr;(function(e){e[e.NONE=0]="NONE",e[e.SET=1]="SET",e[e.ALIAS=2]="ALIAS"})(lr||(lr={}));var cr;(function(e){e[e.EDITION_UNKNOWN=0]="EDITION_UNKNOWN",e[e.EDITION_LEGACY=900]="EDITION_LEGACY",e[e.EDITION_PROTO2=998]="EDITION_PROTO2",e[e.EDITION_PROTO3=999]="EDITION_PROTO3",e[e.EDITION_2023=1e3]="EDITION_2023",e[e.EDITION_2024=1001]="EDITION_2024",e[e.EDITION_2026=1002]="EDITION_2026",e[e.EDITION_UNSTABLE=9999]="EDITION_UNSTABLE",e[e.EDITION_1_TEST_ONLY=1]="EDITION_1_TEST_ONLY",e[e.EDITION_2_TEST_ONLY=2]="EDITION_2_TEST_ONLY",e[e.EDITION_99997_TEST_ONLY=99997]="EDITION_99997_TEST_ONLY",e[e.EDITION_99998_TEST_ONLY=99998]="EDITION_99998_TEST_ONLY",e[e.EDITION_99999_TEST_ONLY=99999]="EDITION_99999_TEST_ONLY",e[e.EDITION_MAX=2147483647]="EDITION_MAX"})(cr||(cr={}));var dr;(function(e){e[e.VISIBILITY_UNSET=0]="VISIBILITY_UNSET",e[e.VISIBILITY_LOCAL=1]="VISIBILITY_LOCAL",e[e.VISIBILITY_EXPORT=2]="VISIBILITY_EXPORT"})(dr||(dr={}));var g0=class extends Error{constructor(t,n,u="FieldValueInvalidError"){super(n),this.name=u,this.field=()=>t}};function St(e,t){return e!==null&&typeof e=="object"&&"$typeName"in e&&typeof e.$typeName=="string"?t===void 0?!0:t.typeName===e.$typeName:!1}function N0(e){return e!==null&&typeof e=="object"&&!Array.isArray(e)}function kt(e,t){var n,u,o,r;if(N0(e)&&f0 in e&&"add"in e&&"field"in e&&typeof e.field=="function"){if(t!==void 0){let s=t,i=e.field();return s.listKind==i.listKind&&s.scalar===i.scalar&&((n=s.message)===null||n===void 0?void 0:n.typeName)===((u=i.message)===null||u===void 0?void 0:u.typeName)&&((o=s.enum)===null||o===void 0?void 0:o.typeName)===((r=i.enum)===null||r===void 0?void 0:r.typeName)}return!0}return!1}function vt(e,t){var n,u,o,r;if(N0(e)&&f0 in e&&"has"in e&&"field"in e&&typeof e.field=="function"){if(t!==void 0){let s=t,i=e.field();return s.mapKey===i.mapKey&&s.mapKind==i.mapKind&&s.scalar===i.scalar&&((n=s.message)===null||n===void 0?void 0:n.typeName)===((u=i.message)===null||u===void 0?void 0:u.typeName)&&((o=s.enum)===null||o===void 0?void 0:o.typeName)===((r=i.enum)===null||r===void 0?void 0:r.typeName)}return!0}return!1}function Rt(e,t){return N0(e)&&f0 in e&&"desc"in e&&N0(e.desc)&&e.desc.kind==="message"&&(t===void 0||e.desc.typeName==t.typeName)}function pr(e){return fr(e.$typeName)}function Q0(e){let t=e.fields[0];return fr(e.typeName)&&t!==void 0&&t.fieldKind=="scalar"&&t.name=="value"&&t.number==1}var al=new Set(["google.protobuf.DoubleValue","google.protobuf.FloatValue","google.protobuf.Int64Value","google.protobuf.UInt64Value","google.protobuf.Int32Value","google.protobuf.UInt32Value","google.protobuf.BoolValue","google.protobuf.StringValue","google.protobuf.BytesValue"]);function fr(e){return al.has(e)}var rl=999,sl=998,br=2;function K(e,t){return St(t,e)?t:hr(e)(t)}var yr=new WeakMap;function hr(e){let t=yr.get(e);return t===void 0&&(t=il(e),yr.set(e,t)),t}var Fu=0,_r=1,gr=2,Sr=3;function il(e){let t=e.typeName,{properties:n,prototype:u}=ll(e);return o=>{let r;u!==void 0?(r=Object.create(u),r.$typeName=t):r={$typeName:t};for(let s=0;s<n.length;s++){let i=n[s],c=i.name,l=o?.[c];switch(i.kind){case Fu:l!=null?r[c]=i.convert!==void 0?i.convert(l):l:i.constant!==void 0&&(r[c]=i.constant);break;case _r:r[c]=i.convert!==void 0&&Array.isArray(l)?l.map(i.convert):l??[];break;case gr:if(i.convert===void 0||!N0(l))r[c]=l??{};else{let m={},y=Object.keys(l);for(let d=0;d<y.length;d++)B0(m,y[d],i.convert(l[y[d]]));r[c]=m}break;case Sr:{let m=l;if(m?.case!=null){let y=i.convert.get(m.case);if(y!==void 0){r[c]={case:m.case,value:y(m.value)};break}}r[c]={case:void 0};break}}}return r}}function ll(e){var t,n;let u=[],o={},r=dl(e);for(let s of e.members){let i=s.localName;if(s.kind=="oneof"){u.push({name:i,kind:Sr,constant:void 0,convert:cl(s)});continue}switch(s.fieldKind){case"message":{u.push({name:i,kind:Fu,constant:void 0,convert:an(s)});break}case"list":{u.push({name:i,kind:_r,constant:void 0,convert:s.listKind=="message"?(t=an(s))!==null&&t!==void 0?t:(c=>c):s.scalar==b.BYTES?Et:void 0});break}case"map":{u.push({name:i,kind:gr,constant:void 0,convert:s.mapKind=="message"?(n=an(s))!==null&&n!==void 0?n:(c=>c):s.scalar==b.BYTES?Et:void 0});break}default:{let c=ml(s);u.push({name:i,kind:Fu,constant:s.presence==br?c:void 0,convert:s.fieldKind=="scalar"&&s.scalar==b.BYTES?Et:void 0}),r&&(o[i]=c);break}}}return{properties:u,prototype:r?o:void 0}}function cl(e){let t=new Map;for(let n of e.fields){let u;n.fieldKind=="message"?u=an(n):n.fieldKind=="scalar"&&n.scalar==b.BYTES&&(u=Et),t.set(n.localName,u??(o=>o))}return t}function an(e){if(e.fieldKind=="message"&&!e.oneof&&Q0(e.message))return e.message.fields[0].scalar==b.BYTES?Et:void 0;if(e.message.typeName=="google.protobuf.Struct"&&e.parent.typeName!=="google.protobuf.Value")return;let t=e.message,n;return u=>!N0(u)||St(u,t)?u:(n??(n=hr(t)),n(u))}function Et(e){return Array.isArray(e)?new Uint8Array(e):e}function dl(e){switch(e.file.edition){case rl:return!1;case sl:return!0;default:return e.fields.some(t=>t.presence!=br&&t.fieldKind!="message"&&!t.oneof)}}function ml(e){let t=e.getDefaultValue();return t!==void 0?e.fieldKind=="scalar"&&e.longAsString?t.toString():t:e.fieldKind=="scalar"?T0(e.scalar,e.longAsString):e.enum.values[0].number}var pl=0;function Z0(e){if(fl(e))return{toMessage:n=>rn(n),toLocal:n=>sn(n)};if(e.fieldKind=="message"&&!e.oneof&&Q0(e.message)){let n=e.message,u=n.fields[0].localName;return{toMessage:o=>{let r=K(n);return o!==void 0&&(r[u]=o),r},toLocal:o=>o[u]}}let t=e.message;return{toMessage:n=>n===void 0?K(t):n,toLocal:n=>n}}function fl(e){return e.message.typeName=="google.protobuf.Struct"&&e.parent.typeName!="google.protobuf.Value"}function rn(e){let t={$typeName:"google.protobuf.Struct",fields:{}};if(N0(e))for(let n of Object.keys(e))B0(t.fields,n,vr(e[n]));return t}function sn(e){let t={};for(let n of Object.keys(e.fields))B0(t,n,kr(e.fields[n]));return t}function kr(e){switch(e.kind.case){case"structValue":return sn(e.kind.value);case"listValue":return e.kind.value.values.map(kr);case"nullValue":case void 0:return null;default:return e.kind.value}}function vr(e){let t={$typeName:"google.protobuf.Value",kind:{case:void 0}};switch(typeof e){case"number":t.kind={case:"numberValue",value:e};break;case"string":t.kind={case:"stringValue",value:e};break;case"boolean":t.kind={case:"boolValue",value:e};break;case"object":if(e===null)t.kind={case:"nullValue",value:pl};else if(Array.isArray(e)){let n={$typeName:"google.protobuf.ListValue",values:[]};if(Array.isArray(e))for(let u of e)n.values.push(vr(u));t.kind={case:"listValue",value:n}}else t.kind={case:"structValue",value:rn(e)};break}return t}function Bu(e){return Object.assign(Object.assign({readUnknownFields:!0,recursionLimit:100},e),{depth:0})}function D0(e,t,n){let u=K(e);return Uu(e).read(u,new U0(t),Bu(n),t.byteLength),u}var Rr=new WeakMap;function Uu(e){let t=Rr.get(e);return t===void 0&&(t=yl(e)),t}function yl(e){let t=String(e),n=new Map,u={read:bl(t,n),readGroup:hl(t,n)};Rr.set(e,u);for(let o of e.fields)n.set(o.number,Tr(o));return u}function bl(e,t){return(n,u,o,r)=>{var s;if(++o.depth>o.recursionLimit)throw new Error(`cannot decode ${e} from binary: maximum recursion depth of ${o.recursionLimit} reached`);let i=u.pos+r,c=(s=n.$unknown)!==null&&s!==void 0?s:[];for(;u.pos<i;){let[l,m]=u.tag(),y=t.get(l);if(y===void 0){let d=u.skip(m,l,o.recursionLimit-o.depth);o.readUnknownFields&&c.push({no:l,wireType:m,data:d});continue}y(n,u,o,m)}c.length>0&&(n.$unknown=c),o.depth--}}function hl(e,t){return(n,u,o,r)=>{var s;if(++o.depth>o.recursionLimit)throw new Error(`cannot decode ${e} from binary: maximum recursion depth of ${o.recursionLimit} reached`);let i,c,l=(s=n.$unknown)!==null&&s!==void 0?s:[];for(;u.pos<u.len&&([i,c]=u.tag(),c!=q.EndGroup);){let m=t.get(i);if(m===void 0){let y=u.skip(c,i,o.recursionLimit-o.depth);o.readUnknownFields&&l.push({no:i,wireType:c,data:y});continue}m(n,u,o,c)}if(c!=q.EndGroup||i!==r)throw new Error("invalid end group tag");l.length>0&&(n.$unknown=l),o.depth--}}function Er(e,t,n,u,o){Tr(n)(e[f0],t,o,u)}function Tr(e){switch(e.fieldKind){case"scalar":return _l(e);case"enum":return gl(e);case"message":return Sl(e);case"list":return kl(e);case"map":return vl(e)}}function _l(e){let t=ln(e.scalar,e.utf8Validation,e.longAsString),n=e.localName;if(e.oneof){let u=e.oneof.localName;return(o,r)=>{o[u]={case:n,value:t(r)}}}return(u,o)=>{u[n]=t(o)}}function gl(e){var t;let n=e.localName,u=(t=e.oneof)===null||t===void 0?void 0:t.localName;if(e.enum.open)return u!==void 0?(s,i)=>{s[u]={case:n,value:i.int32()}}:(s,i)=>{s[n]=i.int32()};let o=e.enum.values,r=e.number;return(s,i,c,l)=>{var m;let y=i.int32();if(o.some(d=>d.number===y))u!==void 0?s[u]={case:n,value:y}:s[n]=y;else if(c.readUnknownFields){let d=[];ha(y,d);let h=(m=s.$unknown)!==null&&m!==void 0?m:[];h.push({no:r,wireType:l,data:new Uint8Array(d)}),s.$unknown=h}}}function Sl(e){let t=e.localName,{toMessage:n,toLocal:u}=Z0(e),o=xr(e);if(e.oneof){let r=e.oneof.localName;return(s,i,c)=>{let l=s[r],m=n(l.case===t?l.value:void 0);o(m,i,c),s[r]={case:t,value:u(m)}}}return(r,s,i)=>{let c=n(r[t]);o(c,s,i),r[t]=u(c)}}function xr(e){let t=Uu(e.message);if(e.delimitedEncoding){let n=e.number;return(u,o,r)=>t.readGroup(u,o,r,n)}return(n,u,o)=>t.read(n,u,o,u.uint32())}function kl(e){let t=e.localName;if(e.listKind=="message"){let{toMessage:s,toLocal:i}=Z0(e),c=xr(e);return(l,m,y)=>{let d=s(void 0);c(d,m,y),l[t].push(i(d))}}let n=e.listKind=="enum"?b.INT32:e.scalar,u=e.listKind=="scalar"?e.longAsString:!1,o=ln(n,e.utf8Validation,u),r=n!=b.STRING&&n!=b.BYTES;return(s,i,c,l)=>{let m=s[t];if(l==q.LengthDelimited&&r){let y=i.uint32()+i.pos;for(;i.pos<y;)m.push(o(i))}else m.push(o(i))}}function vl(e){let t=e.localName,n=ln(e.mapKey,e.utf8Validation,!1),u=T0(e.mapKey,!1),o,r;switch(e.mapKind){case"scalar":{let s=e.scalar,i=ln(s,e.utf8Validation,!1);if(o=c=>i(c),s==b.BYTES)r=()=>new Uint8Array(0);else{let c=T0(s,!1);r=()=>c}break}case"enum":{let s=e.enum.values[0].number;o=i=>i.int32(),r=()=>s;break}case"message":{let{toMessage:s,toLocal:i}=Z0(e),c=Uu(e.message).read;o=(l,m,y)=>{let d=s(y);return c(d,l,m,l.uint32()),i(d)},r=()=>i(s(void 0));break}}return(s,i,c)=>{let l=s[t],m,y,d=i.uint32(),h=i.pos+d;for(;i.pos<h;){let[_,k]=i.tag();switch(_){case 1:m=n(i);break;case 2:y=o(i,c,y);break;default:i.skip(k,_,c.recursionLimit-c.depth)}}m===void 0&&(m=u),y===void 0&&(y=r()),B0(l,m,y)}}function ln(e,t,n){switch(e){case b.STRING:return u=>u.string(t);case b.BOOL:return u=>u.bool();case b.DOUBLE:return u=>u.double();case b.FLOAT:return u=>u.float();case b.INT32:return u=>u.int32();case b.INT64:return n?u=>String(u.int64()):u=>u.int64();case b.UINT64:return n?u=>String(u.uint64()):u=>u.uint64();case b.FIXED64:return n?u=>String(u.fixed64()):u=>u.fixed64();case b.BYTES:return u=>u.bytes();case b.FIXED32:return u=>u.fixed32();case b.SFIXED32:return u=>u.sfixed32();case b.SFIXED64:return n?u=>String(u.sfixed64()):u=>u.sfixed64();case b.SINT64:return n?u=>String(u.sint64()):u=>u.sint64();case b.UINT32:return u=>u.uint32();case b.SINT32:return u=>u.sint32()}}function w(e,t){var n;let u=D0(mr,en(e));return u.messageType.forEach(ft),u.dependency=(n=t?.map(r=>r.proto.name))!==null&&n!==void 0?n:[],un(u,r=>t?.find(s=>s.proto.name===r)).getFile(u.name)}var o0=w("Ch9nb29nbGUvcHJvdG9idWYvdGltZXN0YW1wLnByb3RvEg9nb29nbGUucHJvdG9idWYiKwoJVGltZXN0YW1wEg8KB3NlY29uZHMYASABKAMSDQoFbmFub3MYAiABKAVChQEKE2NvbS5nb29nbGUucHJvdG9idWZCDlRpbWVzdGFtcFByb3RvUAFaMmdvb2dsZS5nb2xhbmcub3JnL3Byb3RvYnVmL3R5cGVzL2tub3duL3RpbWVzdGFtcHBi+AEBogIDR1BCqgIeR29vZ2xlLlByb3RvYnVmLldlbGxLbm93blR5cGVzYgZwcm90bzM"),Nr=B(o0,0);function Tt(e){return Rl(e.getTime())}function be(e){return new Date(cn(e))}function Rl(e){let t=Math.floor(e/1e3);return K(Nr,{seconds:M.parse(t),nanos:(e-t*1e3)*1e6})}function cn(e){return Number(e.seconds)*1e3+Math.round(e.nanos/1e6)}var El=2,Tl=3,Or={writeUnknownFields:!0};function xl(e){return e?Object.assign(Object.assign({},Or),e):Or}function he(e,t,n){let u=new ht;return qu(e)(u,xl(n),t),u.finish()}var wr=new WeakMap;function qu(e){let t=wr.get(e);return t===void 0&&(t=Nl(e)),t}function Nl(e){let t=e.typeName,n=e.fields.concat().sort((s,i)=>s.number-i.number),u=n[0],o=[],r=(s,i,c)=>{if(c.$typeName!==t&&u!==void 0)throw new g0(u,`cannot use ${u} with message ${c.$typeName}`,"ForeignFieldError");for(let m=0;m<o.length;m++)o[m](s,i,c);let l=c.$unknown;if(l!==void 0&&i.writeUnknownFields)for(let m=0;m<l.length;m++){let{no:y,wireType:d,data:h}=l[m];s.tag(y,d).raw(h)}};wr.set(e,r);for(let s of n)o.push(Ol(s));return r}function Ol(e){switch(e.fieldKind){case"message":case"scalar":case"enum":return wl(e);case"list":return Il(e);case"map":return Pl(e)}}function wl(e){let t=Al(e),n=e.localName;if(e.oneof){let u=e.oneof.localName;return(o,r,s)=>{let i=s[u];i.case===n&&t(o,r,i.value)}}if(e.presence!=El){let u=e.presence==Tl?`cannot encode ${e} to binary: required field not set`:void 0;return(o,r,s)=>{let i=s[n];if(i!==void 0&&Object.prototype.hasOwnProperty.call(s,n))t(o,r,i);else if(u!==void 0)throw new Error(u)}}if(e.fieldKind=="enum"){let u=e.enum.values[0].number;return(o,r,s)=>{let i=s[n];i!==u&&t(o,r,i)}}switch(e.scalar){case b.BOOL:return(u,o,r)=>{let s=r[n];s!==!1&&t(u,o,s)};case b.STRING:return(u,o,r)=>{let s=r[n];s!==""&&t(u,o,s)};case b.BYTES:return(u,o,r)=>{let s=r[n];(!(s instanceof Uint8Array)||s.byteLength>0)&&t(u,o,s)};case b.DOUBLE:case b.FLOAT:return(u,o,r)=>{let s=r[n];Object.is(s,0)||t(u,o,s)};default:return(u,o,r)=>{let s=r[n];s!=0&&t(u,o,s)}}}function Al(e){switch(e.fieldKind){case"message":{let{toMessage:t}=Z0(e),n=Ar(e);return(u,o,r)=>{n(u,o,t(r))}}case"scalar":case"enum":{let t=e.fieldKind=="enum"?b.INT32:e.scalar,n=e.number,u=mn(t),o=dn(t,e.parent.typeName,e.name);return(r,s,i)=>{r.tag(n,u),o(r,i)}}}}function Il(e){let t=e.localName,n=e.number;switch(e.listKind){case"message":{let{toMessage:u}=Z0(e),o=Ar(e);return(r,s,i)=>{let c=i[t];for(let l=0;l<c.length;l++)o(r,s,u(c[l]))}}case"scalar":case"enum":{let u=e.listKind=="enum"?b.INT32:e.scalar,o=dn(u,e.parent.typeName,e.name);if(e.packed)return(s,i,c)=>{let l=c[t];if(l.length!=0){s.tag(n,q.LengthDelimited).fork();for(let m=0;m<l.length;m++)o(s,l[m]);s.join()}};let r=mn(u);return(s,i,c)=>{let l=c[t];for(let m=0;m<l.length;m++)s.tag(n,r),o(s,l[m])}}}}function Pl(e){let t=e.localName,n=e.number,u=Ll(e);if(e.mapKind=="message"){let{toMessage:i}=Z0(e),c=qu(e.message);return(l,m,y)=>{let d=y[t],h=Object.keys(d);for(let _=0;_<h.length;_++){let k=h[_];l.tag(n,q.LengthDelimited).fork(),u(l,k),l.tag(2,q.LengthDelimited).fork(),c(l,m,i(d[k])),l.join(),l.join()}}}let o=e.mapKind=="enum"?b.INT32:e.scalar,r=mn(o),s=dn(o,e.parent.typeName,e.name);return(i,c,l)=>{let m=l[t],y=Object.keys(m);for(let d=0;d<y.length;d++){let h=y[d];i.tag(n,q.LengthDelimited).fork(),u(i,h),i.tag(2,r),s(i,m[h]),i.join()}}}function Ll(e){let t=mn(e.mapKey),n=dn(e.mapKey,e.parent.typeName,e.name),u=Dl(e.mapKey);return(o,r)=>{o.tag(1,t),n(o,u(r))}}function Dl(e){switch(e){case b.STRING:return t=>t;case b.BOOL:return t=>t==="true"?!0:t==="false"?!1:t;case b.UINT64:case b.FIXED64:return t=>{try{return M.uParse(t)}catch{return t}};case b.INT64:case b.SFIXED64:case b.SINT64:return t=>{try{return M.parse(t)}catch{return t}};default:return t=>{let n=Number.parseInt(t);return Number.isFinite(n)?n:t}}}function dn(e,t,n){let u=Cl(e);return(o,r)=>{try{u(o,r)}catch(s){throw s instanceof Error?new Error(`cannot encode field ${t}.${n} to binary: ${s.message}`):s}}}function Cl(e){switch(e){case b.STRING:return(t,n)=>t.string(n);case b.BOOL:return(t,n)=>t.bool(n);case b.DOUBLE:return(t,n)=>t.double(n);case b.FLOAT:return(t,n)=>t.float(n);case b.INT32:return(t,n)=>t.int32(n);case b.INT64:return(t,n)=>t.int64(n);case b.UINT64:return(t,n)=>t.uint64(n);case b.FIXED64:return(t,n)=>t.fixed64(n);case b.BYTES:return(t,n)=>t.bytes(n);case b.FIXED32:return(t,n)=>t.fixed32(n);case b.SFIXED32:return(t,n)=>t.sfixed32(n);case b.SFIXED64:return(t,n)=>t.sfixed64(n);case b.SINT64:return(t,n)=>t.sint64(n);case b.UINT32:return(t,n)=>t.uint32(n);case b.SINT32:return(t,n)=>t.sint32(n)}}function Ar(e){let t=e.number,n=qu(e.message);return e.delimitedEncoding?(u,o,r)=>{u.tag(t,q.StartGroup),n(u,o,r),u.tag(t,q.EndGroup)}:(u,o,r)=>{u.tag(t,q.LengthDelimited).fork(),n(u,o,r),u.join()}}function mn(e){switch(e){case b.BYTES:case b.STRING:return q.LengthDelimited;case b.DOUBLE:case b.FIXED64:case b.SFIXED64:return q.Bit64;case b.FIXED32:case b.SFIXED32:case b.FLOAT:return q.Bit32;default:return q.Varint}}function Gl(e,t){if(e.typeUrl==="")return!1;let n=typeof t=="string"?t:t.typeName,u=Ir(e.typeUrl);return n===u}function Hu(e,t){if(e.typeUrl==="")return;let n=t.kind=="message"?t:t.getMessage(Ir(e.typeUrl));if(!(!n||!Gl(e,n)))return D0(n,e.value)}function Ir(e){let t=e.lastIndexOf("/"),n=t>=0?e.substring(t+1):e;if(!n.length)throw new Error(`invalid type url: ${e}`);return n}var L=e=>da(Uint8Array.from(e,t=>t.charCodeAt(0)));function Pr(e,t){let n=e.fieldKind=="list"?kt(t,e):e.fieldKind=="map"?vt(t,e):Yu(e,t);if(n===!0)return;let u;switch(e.fieldKind){case"list":u=`expected ${Cr(e)}, got ${fn(t)}`;break;case"map":u=`expected ${Mr(e)}, got ${fn(t)}`;break;default:u=pn(e,t,n)}return new g0(e,u)}function Vu(e,t,n){let u=Yu(e,n);if(u!==!0)return new g0(e,`list item #${t+1}: ${pn(e,n,u)}`)}function Lr(e,t,n){let u=Ku(e.mapKey)(t);if(u!==!0)return new g0(e,`invalid map key: ${pn({scalar:e.mapKey},t,u)}`);let o=Yu(e,n);if(o!==!0)return new g0(e,`map entry ${fn(t)}: ${pn(e,n,o)}`)}function Yu(e,t){return e.scalar!==void 0?Ku(e.scalar)(t):e.enum!==void 0?e.enum.open?Ku(b.INT32)(t):e.enum.values.some(n=>n.number===t):Rt(t,e.message)}function Ku(e){switch(e){case b.DOUBLE:return t=>typeof t=="number";case b.FLOAT:return t=>typeof t!="number"?!1:!Number.isFinite(Math.fround(t))&&Number.isFinite(t)?`${t.toFixed()} out of range`:!0;case b.INT32:case b.SFIXED32:case b.SINT32:return t=>typeof t!="number"||!Number.isInteger(t)?!1:t>Iu||t<Pu?`${t.toFixed()} out of range`:!0;case b.FIXED32:case b.UINT32:return t=>typeof t!="number"||!Number.isInteger(t)?!1:t>Au||t<0?`${t.toFixed()} out of range`:!0;case b.BOOL:return t=>typeof t=="boolean";case b.STRING:return t=>typeof t!="string"?!1:yt().checkUtf8(t)||"invalid UTF8";case b.BYTES:return t=>t instanceof Uint8Array;case b.INT64:case b.SFIXED64:case b.SINT64:return t=>{if(typeof t=="bigint"||typeof t=="number"||typeof t=="string"&&t.length>0)try{return M.parse(t),!0}catch{return`${t} out of range`}return!1};case b.FIXED64:case b.UINT64:return t=>{if(typeof t=="bigint"||typeof t=="number"||typeof t=="string"&&t.length>0)try{return M.uParse(t),!0}catch{return`${t} out of range`}return!1}}}function pn(e,t,n){return n=typeof n=="string"?`: ${n}`:`, got ${fn(t)}`,e.scalar!==void 0?`expected ${Fl(e.scalar)}`+n:e.enum!==void 0?`expected ${e.enum.toString()}`+n:`expected ${Dr(e.message)}`+n}function fn(e){switch(typeof e){case"object":return e===null?"null":e instanceof Uint8Array?`Uint8Array(${e.length})`:Array.isArray(e)?`Array(${e.length})`:kt(e)?Cr(e.field()):vt(e)?Mr(e.field()):Rt(e)?Dr(e.desc):St(e)?`message ${e.$typeName}`:"object";case"string":return e.length>30?"string":`"${e.split('"').join('\\"')}"`;case"boolean":return String(e);case"number":return String(e);case"bigint":return String(e)+"n";default:return typeof e}}function Dr(e){return`ReflectMessage (${e.typeName})`}function Cr(e){switch(e.listKind){case"message":return`ReflectList (${e.message.toString()})`;case"enum":return`ReflectList (${e.enum.toString()})`;case"scalar":return`ReflectList (${b[e.scalar]})`}}function Mr(e){switch(e.mapKind){case"message":return`ReflectMap (${b[e.mapKey]}, ${e.message.toString()})`;case"enum":return`ReflectMap (${b[e.mapKey]}, ${e.enum.toString()})`;case"scalar":return`ReflectMap (${b[e.mapKey]}, ${b[e.scalar]})`}}function Fl(e){switch(e){case b.STRING:return"string";case b.BOOL:return"boolean";case b.INT64:case b.SINT64:case b.SFIXED64:return"bigint (int64)";case b.UINT64:case b.FIXED64:return"bigint (uint64)";case b.BYTES:return"Uint8Array";case b.DOUBLE:return"number (float64)";case b.FLOAT:return"number (float32)";case b.FIXED32:case b.UINT32:return"number (uint32)";case b.INT32:case b.SFIXED32:case b.SINT32:return"number (int32)"}}function Nt(e,t,n=!0){return new bn(e,t,n)}var Gr=new WeakMap,bn=class{get sortedFields(){let t=Gr.get(this.desc);if(t)return t;let n=this.desc.fields.concat().sort((u,o)=>u.number-o.number);return Gr.set(this.desc,n),n}constructor(t,n,u=!0){this.lists=new Map,this.maps=new Map,this.check=u,this.desc=t,this.message=this[f0]=n??K(t),this.fields=t.fields,this.oneofs=t.oneofs,this.members=t.members}findNumber(t){return this._fieldsByNumber||(this._fieldsByNumber=new Map(this.desc.fields.map(n=>[n.number,n]))),this._fieldsByNumber.get(t)}oneofCase(t){return xt(this.message,t),Ra(this.message,t)}isSet(t){return xt(this.message,t),Ea(this.message,t)}clear(t){xt(this.message,t),Oa(this.message,t)}get(t){xt(this.message,t);let n=Ta(this.message,t);switch(t.fieldKind){case"list":let u=this.lists.get(t);return(!u||u[f0]!==n)&&this.lists.set(t,u=new zu(t,n,this.check)),u;case"map":let o=this.maps.get(t);return(!o||o[f0]!==n)&&this.maps.set(t,o=new ju(t,n,this.check)),o;case"message":return Qu(t,n,this.check);case"scalar":return n===void 0?T0(t.scalar,!1):Zu(t,n);case"enum":return n??t.enum.values[0].number}}set(t,n){if(xt(this.message,t),this.check){let o=Pr(t,n);if(o)throw o}let u;t.fieldKind=="message"?u=Xu(t,n):vt(n)||kt(n)?u=n[f0]:u=Ju(t,n),xa(this.message,t,u)}getUnknown(){return this.message.$unknown}setUnknown(t){this.message.$unknown=t}};function xt(e,t){if(t.parent.typeName!==e.$typeName)throw new g0(t,`cannot use ${t.toString()} with message ${e.$typeName}`,"ForeignFieldError")}var zu=class{field(){return this._field}get size(){return this._arr.length}constructor(t,n,u){this._field=t,this._arr=this[f0]=n,this.check=u}get(t){let n=this._arr[t];return n===void 0?void 0:Wu(this._field,n,this.check)}set(t,n){if(t<0||t>=this._arr.length)throw new g0(this._field,`list item #${t+1}: out of range`);if(this.check){let u=Vu(this._field,t,n);if(u)throw u}this._arr[t]=Fr(this._field,n)}add(t){if(this.check){let n=Vu(this._field,this._arr.length,t);if(n)throw n}this._arr.push(Fr(this._field,t))}clear(){this._arr.splice(0,this._arr.length)}[Symbol.iterator](){return this.values()}keys(){return this._arr.keys()}*values(){for(let t of this._arr)yield Wu(this._field,t,this.check)}*entries(){for(let t=0;t<this._arr.length;t++)yield[t,Wu(this._field,this._arr[t],this.check)]}};var ju=class{constructor(t,n,u=!0){this.obj=this[f0]=n??{},this.check=u,this._field=t}field(){return this._field}set(t,n){if(this.check){let u=Lr(this._field,t,n);if(u)throw u}return B0(this.obj,yn(t),Bl(this._field,n)),this}delete(t){let n=yn(t),u=Object.prototype.hasOwnProperty.call(this.obj,n);return u&&delete this.obj[n],u}clear(){for(let t of Object.keys(this.obj))delete this.obj[t]}get(t){let n=Na(this.obj,yn(t));return n!==void 0&&(n=$u(this._field,n,this.check)),n}has(t){return Object.prototype.hasOwnProperty.call(this.obj,yn(t))}*keys(){for(let t of Object.keys(this.obj))yield Br(t,this._field.mapKey)}*entries(){for(let t of Object.entries(this.obj))yield[Br(t[0],this._field.mapKey),$u(this._field,t[1],this.check)]}[Symbol.iterator](){return this.entries()}get size(){return Object.keys(this.obj).length}*values(){for(let t of Object.values(this.obj))yield $u(this._field,t,this.check)}forEach(t,n){for(let u of this.entries())t.call(n,u[1],u[0],this)}};function Xu(e,t){return Rt(t)?pr(t.message)&&!e.oneof&&e.fieldKind=="message"?t.message.value:t.desc.typeName=="google.protobuf.Struct"&&e.parent.typeName!="google.protobuf.Value"?sn(t.message):t.message:t}function Qu(e,t,n){return t!==void 0&&(Q0(e.message)&&!e.oneof&&e.fieldKind=="message"?t={$typeName:e.message.typeName,value:Zu(e.message.fields[0],t)}:e.message.typeName=="google.protobuf.Struct"&&e.parent.typeName!="google.protobuf.Value"&&N0(t)&&(t=rn(t))),new bn(e.message,t,n)}function Fr(e,t){return e.listKind=="message"?Xu(e,t):Ju(e,t)}function Wu(e,t,n){return e.listKind=="message"?Qu(e,t,n):Zu(e,t)}function Bl(e,t){return e.mapKind=="message"?Xu(e,t):Ju(e,t)}function $u(e,t,n){return e.mapKind=="message"?Qu(e,t,n):t}function yn(e){return typeof e=="string"||typeof e=="number"?e:String(e)}function Br(e,t){switch(t){case b.STRING:return e;case b.INT32:case b.FIXED32:case b.UINT32:case b.SFIXED32:case b.SINT32:{let n=Number.parseInt(e);if(Number.isFinite(n))return n;break}case b.BOOL:switch(e){case"true":return!0;case"false":return!1}break;case b.UINT64:case b.FIXED64:try{return M.uParse(e)}catch{}break;default:try{return M.parse(e)}catch{}break}return e}function Zu(e,t){switch(e.scalar){case b.INT64:case b.SFIXED64:case b.SINT64:"longAsString"in e&&e.longAsString&&typeof t=="string"&&(t=M.parse(t));break;case b.FIXED64:case b.UINT64:"longAsString"in e&&e.longAsString&&typeof t=="string"&&(t=M.uParse(t));break}return t}function Ju(e,t){switch(e.scalar){case b.INT64:case b.SFIXED64:case b.SINT64:"longAsString"in e&&e.longAsString?t=String(t):(typeof t=="string"||typeof t=="number")&&(t=M.parse(t));break;case b.FIXED64:case b.UINT64:"longAsString"in e&&e.longAsString?t=String(t):(typeof t=="string"||typeof t=="number")&&(t=M.uParse(t));break}return t}function $e(e,t,...n){if(n.length>0)throw new Error;return e.services[t]}var hn=w(L(`
okey101/v1/errors.proto
okey101.v1"\x93
	ErrorInfo
reason (	
domain (	5
\bmetadata (\v2#.okey101.v1.ErrorInfo.MetadataEntry/
\rMetadataEntry\v
key (	\r
value (	:8"\x9F
\vErrorStatus\f
code (
\x07message (	/
\x07details (\v2.okey101.v1.ErrorStatus.Detail@
Detail
\btype_url (	$
value (\v2.okey101.v1.ErrorInfo*\xD0
\vErrorReason
ERROR_REASON_UNSPECIFIED\0
ERROR_REASON_INVALID_FIELD\xAD#
ERROR_REASON_MALFORMED_REQUEST\xAE 
\x1BERROR_REASON_TOO_MANY_MOVES\xAF#
ERROR_REASON_MOVE_MUST_BE_LAST\xB0"
ERROR_REASON_NAME_NOT_ALLOWED\xB1 
\x1BERROR_REASON_GAME_NOT_FOUND\xF5!
ERROR_REASON_TABLE_NOT_FOUND\xF6"
ERROR_REASON_PLAYER_NOT_FOUND\xF7!
ERROR_REASON_SALON_NOT_FOUND\xF8"
ERROR_REASON_SEASON_NOT_FOUND\xF9*
%ERROR_REASON_FRIEND_REQUEST_NOT_FOUND\xFA%
 ERROR_REASON_CHAT_LINE_NOT_FOUND\x88"
ERROR_REASON_REPORT_NOT_FOUND\x89%
 ERROR_REASON_ADMISSION_NOT_FOUND\x8A
ERROR_REASON_KEY_NOT_FOUND\x8B
ERROR_REASON_NAME_TAKEN\xD9#
ERROR_REASON_EXTERNAL_ID_TAKEN\xEC!
ERROR_REASON_REFERENCE_TAKEN\xED 
\x1BERROR_REASON_KEY_NAME_TAKEN\xEE
ERROR_REASON_NOT_SEATED\xBD
ERROR_REASON_NOT_HOST\xBE&
!ERROR_REASON_SPECTATORS_FORBIDDEN\xBF$
ERROR_REASON_REMOVED_FROM_TABLE\xC0!
ERROR_REASON_CHAT_RESTRICTED\xC1!
ERROR_REASON_BLOCKED_BY_HOST\xC2!
ERROR_REASON_QUICK_PLAY_ONLY\xC3
ERROR_REASON_NOT_FRIENDS\xC4
ERROR_REASON_PLAYER_BANNED\xD0
ERROR_REASON_PLAYER_MUTED\xD1"
ERROR_REASON_SIGN_IN_DISABLED\xD2
ERROR_REASON_STUDIO_ONLY\xD3
ERROR_REASON_ROLE_TOO_LOW\xD4#
ERROR_REASON_REQUEST_TOO_LARGE\xA1
ERROR_REASON_RATE_LIMITED\xA2"
ERROR_REASON_TOO_MANY_STREAMS\xA3
ERROR_REASON_ENGINE_FULL\xA4%
 ERROR_REASON_TOO_MANY_SPECTATORS\xA5"
ERROR_REASON_TOO_MANY_FRIENDS\xA6!
ERROR_REASON_TOO_MANY_BLOCKS\xA7!
ERROR_REASON_TOO_MANY_SALONS\xB4 
\x1BERROR_REASON_TOO_MANY_GAMES\xB5
ERROR_REASON_NOT_YOUR_TURN\x85\x07\x1B
ERROR_REASON_GAME_OVER\x86\x07
ERROR_REASON_PLAYER_AWAY\x87\x07
ERROR_REASON_GAME_RUNNING\x88\x07 
\x1BERROR_REASON_RECORD_EXPIRED\x89\x07
ERROR_REASON_ROUND_OVER\x8E\x07
ERROR_REASON_MUST_GET_TILE\x8F\x07"
ERROR_REASON_ALREADY_GOT_TILE\x90\x07\x1B
ERROR_REASON_MUST_DRAW\x91\x07
ERROR_REASON_NOTHING_OWED\x92\x07\x1B
ERROR_REASON_TILE_OWED\x93\x07
ERROR_REASON_MELDS_STAGED\x94\x07 
\x1BERROR_REASON_NOTHING_STAGED\x95\x07
ERROR_REASON_MUST_DISCARD\x96\x07"
ERROR_REASON_TILE_NOT_IN_HAND\x97\x07 
\x1BERROR_REASON_MUST_KEEP_TILE\x98\x07\x1B
ERROR_REASON_MELD_SIZE\x99\x07
ERROR_REASON_MIXED_OPENING\x9A\x07
ERROR_REASON_INVALID_MELD\x9B\x07
ERROR_REASON_NOT_OPENED\x9C\x07
ERROR_REASON_PAIRS_ONLY\x9D\x07!
ERROR_REASON_NO_PAIRS_OPENER\x9E\x07
ERROR_REASON_NO_SUCH_MELD\x9F\x07#
ERROR_REASON_TILE_DOES_NOT_FIT\xA0\x07!
ERROR_REASON_NO_OKEY_TO_SWAP\xA1\x07
ERROR_REASON_LAY_OFF_LIMIT\xA2\x07 
\x1BERROR_REASON_GROUP_NOT_FULL\xA3\x07
ERROR_REASON_NOT_ASSISTED\xAC\x07 
\x1BERROR_REASON_NOTHING_TO_LAY\xAD\x07#
ERROR_REASON_OPENING_TOO_SMALL\xAE\x07"
ERROR_REASON_OWED_TILE_UNUSED\xAF\x07 
\x1BERROR_REASON_ALREADY_SEATED\xB6\x07
ERROR_REASON_TABLE_FULL\xB7\x07
ERROR_REASON_SEAT_TAKEN\xB8\x07#
ERROR_REASON_TABLE_NOT_WAITING\xB9\x07$
ERROR_REASON_COMMITMENT_CHANGED\xBA\x07 
\x1BERROR_REASON_ALREADY_PLAYED\xBB\x07
ERROR_REASON_LEAVER_BANNED\xBC\x07$
ERROR_REASON_RATING_OUT_OF_BAND\xBD\x07!
ERROR_REASON_RATING_TOO_HIGH\xBE\x07#
ERROR_REASON_TABLE_NOT_PLAYING\xBF\x07$
ERROR_REASON_ALREADY_REGISTERED\xC0\x07
ERROR_REASON_BOT_SEATED\xC1\x07
ERROR_REASON_NO_PASSWORD\xC2\x07 
\x1BERROR_REASON_START_IS_FINAL\xC3\x07 
\x1BERROR_REASON_PLAYER_BLOCKED\xC4\x07$
ERROR_REASON_ADMISSION_REQUIRED\xC5\x07
ERROR_REASON_RULE_LOCKED\xC6\x07&
!ERROR_REASON_NOT_ALLOWED_IN_SALON\xC7\x07"
ERROR_REASON_NEW_GAMES_PAUSED\xC8\x07 
\x1BERROR_REASON_CLIENT_TOO_OLD\xC9\x07!
ERROR_REASON_GAME_JUST_BEGAN\xCA\x07 
\x1BERROR_REASON_REVEAL_NOT_DUE\xCB\x07 
\x1BERROR_REASON_ADMISSION_USED\xD4\x07 
\x1BERROR_REASON_GAME_NOT_RATED\xD5\x07 
\x1BERROR_REASON_REPORT_CLAIMED\xD6\x07!
ERROR_REASON_REPORT_RESOLVED\xD7\x07%
 ERROR_REASON_SALON_FROM_SETTINGS\xD8\x07 
\x1BERROR_REASON_STALE_SEQUENCE\xE9\x07 
\x1BERROR_REASON_CURSOR_TOO_OLD\xCD\b 
\x1BERROR_REASON_CURSOR_UNKNOWN\xCE\b
ERROR_REASON_INTERNAL\x95

ERROR_REASON_UNAVAILABLE\xF9
!
ERROR_REASON_READER_TOO_SLOW\xFA
 
\x1BERROR_REASON_RECORD_DAMAGED\xDD\v
ERROR_REASON_TOKEN_MISSING\xC1\f
ERROR_REASON_TOKEN_INVALID\xC2\f
ERROR_REASON_TOKEN_EXPIRED\xC3\f#
ERROR_REASON_WRONG_CREDENTIALS\xC4\fBR

okey101.v1B\vErrorsProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`)),Ur=B(hn,0);var Ul=I(hn,0),J0=P(Ul);var O0=class extends Error{},u0=class extends O0{name="TransportError"},ge=class extends O0{name="ServerError"},Ot=class extends O0{name="ClosedError"},Se=class extends O0{name="AbortError"};var wt=class extends O0{name="NotationError"},a0=class extends O0{code;reason;figures;afterRetry=!1;constructor(t,n,u,o={}){super(u),this.code=t,this.reason=n,this.figures=o}},ke=class extends a0{name="InvalidRequestError"},ze=class extends a0{name="AuthenticationError"},_n=class extends a0{name="ForbiddenError"},C0=class extends a0{name="NotFoundError"},gn=class extends a0{name="LimitError"},_e=class extends a0{name="ConflictError"},Sn=class extends a0{name="IllegalMoveError"},eo=`ok canceled unknown invalid_argument deadline_exceeded not_found already_exists permission_denied
  resource_exhausted failed_precondition aborted out_of_range unimplemented internal unavailable data_loss
  unauthenticated`.split(/\s+/),ql={invalid_argument:ke,out_of_range:ke,unauthenticated:ze,permission_denied:_n,not_found:C0,resource_exhausted:gn,already_exists:_e,failed_precondition:_e,aborted:_e,data_loss:_e},Hl=["unavailable","deadline_exceeded","canceled"],Kl=["unknown","internal"];function Vl(e){let t=J0[e];return t>J0.ROUND_OVER&&t<J0.ALREADY_SEATED&&e!=="NOT_ASSISTED"}function At({code:e,reason:t,message:n,metadata:u}){let o=eo[e]??"unknown";if(Hl.includes(o)||!t&&Kl.includes(o))return new u0(n);if(o==="unimplemented")return new ge("the server does not offer this call: it is older than this client, or the URL is wrong");let r=Vl(t)?Sn:ql[o];return r?new r(e,t||void 0,n,u):new ge(n)}function to(e,t){return At({code:Math.floor(e/100),reason:J0[e],message:t})}var qr=()=>to(J0.TOKEN_INVALID,"the sign-in has ended");function ee(e,...t){return e instanceof a0&&e.reason!==void 0&&t.includes(e.reason)}async function*H0(e,t){let n="";do{let u=await e({pageSize:100,...t,pageToken:n});yield u,n=u.nextPageToken}while(n)}function no(e,t,n){Wl(t,e);let u=Yl(e.$unknown,t),[o,r,s]=kn(t),i=Bu(n);for(let c of u)Er(o,new U0(c.data),r,c.wireType,i);return s()}function Yl(e,t){if(e===void 0)return[];if(t.fieldKind==="enum"||t.fieldKind==="scalar"){for(let n=e.length-1;n>=0;--n)if(e[n].no==t.number)return[e[n]];return[]}return e.filter(n=>n.no===t.number)}function kn(e,t){let n=e.typeName,u=Object.assign(Object.assign({},e),{kind:"field",parent:e.extendee,localName:n}),o=Object.assign(Object.assign({},e.extendee),{fields:[u],members:[u],oneofs:[]}),r=K(o,t!==void 0?{[n]:t}:void 0);return[Nt(o,r),u,()=>{let s=r[n];if(s===void 0){let i=e.message;return Q0(i)?T0(i.fields[0].scalar,i.fields[0].longAsString):K(i)}return s}]}function Wl(e,t){if(e.extendee.typeName!=t.$typeName)throw new Error(`extension ${e.typeName} can only be applied to message ${e.extendee.typeName}`)}function uo(e,t,n,u){return t.$typeName!=e.typeName||n.$typeName!=e.typeName?!1:t===n?!0:vn(Nt(e,t),Nt(e,n),u)}function vn(e,t,n){if(e.desc.typeName==="google.protobuf.Any"&&n?.unpackAny==!0)return $l(e.message,t.message,n);for(let u of e.fields)if(!Hr(u,e,t,n))return!1;return!(n?.unknown==!0&&!zl(e,t,n.registry)||n?.extensions==!0&&!jl(e,t,n))}function Hr(e,t,n,u){if(!t.isSet(e)&&!n.isSet(e))return!0;if(!t.isSet(e)||!n.isSet(e))return!1;switch(e.fieldKind){case"scalar":return We(e.scalar,t.get(e),n.get(e));case"enum":return t.get(e)===n.get(e);case"message":return vn(t.get(e),n.get(e),u);case"map":{let o=t.get(e),r=n.get(e),s=[];for(let i of o.keys()){if(!r.has(i))return!1;s.push(i)}for(let i of r.keys())if(!o.has(i))return!1;for(let i of s){let c=o.get(i),l=r.get(i);if(c!==l)switch(e.mapKind){case"enum":return!1;case"message":if(!vn(c,l,u))return!1;break;case"scalar":if(!We(e.scalar,c,l))return!1;break}}break}case"list":{let o=t.get(e),r=n.get(e);if(o.size!=r.size)return!1;for(let s=0;s<o.size;s++){let i=o.get(s),c=r.get(s);if(i!==c)switch(e.listKind){case"enum":return!1;case"message":if(!vn(i,c,u))return!1;break;case"scalar":if(!We(e.scalar,i,c))return!1;break}}break}}return!0}function $l(e,t,n){if(e.typeUrl!==t.typeUrl)return!1;let u=Hu(e,n.registry),o=Hu(t,n.registry);if(u&&o){let r=n.registry.getMessage(u.$typeName);if(r)return uo(r,u,o,n)}return We(b.BYTES,e.value,t.value)}function zl(e,t,n){function u(s,i){var c;let l=(c=s.getUnknown())!==null&&c!==void 0?c:[];return i?l.filter(m=>!i.getExtensionFor(s.desc,m.no)):l}let o=u(e,n),r=u(t,n);if(o.length!=r.length)return!1;for(let s=0;s<o.length;s++){let i=o[s],c=r[s];if(i.no!=c.no||i.wireType!=c.wireType||!We(b.BYTES,i.data,c.data))return!1}return!0}function jl(e,t,n){function u(s,i){var c;return((c=s.getUnknown())!==null&&c!==void 0?c:[]).map(l=>i.getExtensionFor(s.desc,l.no)).filter(l=>l!=null).filter((l,m,y)=>y.indexOf(l)===m)}let o=u(e,n.registry),r=u(t,n.registry);if(o.length!=r.length||o.some(s=>!r.includes(s)))return!1;for(let s of o){let[i,c]=kn(s,no(e.message,s)),[l]=kn(s,no(t.message,s));if(!Hr(c,i,l,n))return!1}return!0}var Xl=1e3,Rn=class{monotonicMs;offsetMs=-1/0;constructor(t=()=>performance.now()){this.monotonicMs=t}get isKnown(){return this.offsetMs>-1/0}msUntil(t){return cn(t)-(this.isKnown?this.monotonicMs()+this.offsetMs:Date.now())}secondsUntil(t){return Math.max(0,this.msUntil(t)/1e3)}observer(){let t=this.monotonicMs(),n=-1/0;return u=>{let[o,r]=[cn(u),this.offsetMs],s=o-this.monotonicMs(),i=o<Math.max(t+r,n-Xl);this.offsetMs=i?s:Math.max(r,s),n=o}}};var En=class{listeners=new Set;on(t,n){let u={name:t,listener:n};return this.listeners.add(u),()=>this.listeners.delete(u)}emit(t,n){for(let u of[...this.listeners])try{u.name===t&&u.listener(n)}catch(o){setTimeout(()=>{throw o})}}};function Kr(e){return e instanceof Uint8Array||ArrayBuffer.isView(e)&&e.constructor.name==="Uint8Array"&&"BYTES_PER_ELEMENT"in e&&e.BYTES_PER_ELEMENT===1}var oo=e=>e?`"${e}" `:"";function Vr(e,t=""){if(typeof e!="number")throw new TypeError(oo(t)+"expected number, got "+typeof e);if(!Number.isSafeInteger(e)||e<0)throw new RangeError(oo(t)+"expected integer >= 0, got "+e);return e}function Ql(e,t,n=""){if(Kr(e)&&(t===void 0||e.length===t))return e;t!==void 0&&Vr(t,"length");let u=Kr(e),o=t!==void 0?` of length ${t}`:"",r=u?`length=${e.length}`:`type=${typeof e}`,s=oo(n)+"expected Uint8Array"+o+", got "+r;throw u?new RangeError(s):new TypeError(s)}var Zl=typeof Uint8Array.from([]).toHex=="function"&&typeof Uint8Array.fromHex=="function",Jl=Array.from({length:256},(e,t)=>t.toString(16).padStart(2,"0"));function Yr(e){if(Ql(e),Zl)return e.toHex();let t=[],n="";for(let u of e)t.push(Jl[u]),t.length===4096&&(n+=t.join(""),t.length=0);return n+t.join("")}function Wr(e=32){Vr(e,"bytesLength");let t=typeof globalThis=="object"?globalThis.crypto:null;if(typeof t?.getRandomValues!="function")throw new Error("crypto.getRandomValues must be defined");if(e>65536)throw new RangeError(`"bytesLength" expected <= 65536, got ${e}`);return t.getRandomValues(new Uint8Array(e))}function $r(e,t){if(typeof t!="object"||t instanceof Date)throw new TypeError(`a ${e.name} must be an object with its fields, not ${String(t)}`);if(!(t===null||"$typeName"in t))for(let[n,u]of Object.entries(t)){let o=e.members.find(({localName:s})=>s===n);if(!o)throw new TypeError(`${e.name} has no field "${n}"`);if(u==null)continue;let r=o.kind==="oneof"?o.fields.find(({localName:s})=>s===u.case):o;if(!r&&u.case!==void 0)throw new TypeError(`${e.name}.${n} has no case "${u.case}"`);if(!(!r?.message||r.fieldKind==="map"))for(let s of[o.kind==="oneof"?u.value:u].flat())$r(r.message,s)}}function ao(e,t,n={}){$r(e,t);let u={...t};"requestId"in e.field&&(u.requestId||=Yr(Wr(16)));for(let o in n)o in e.field&&(u[o]||=n[o]);return K(e,u)}var ec=100,tc=1e3,nc=8e3,It=class{hasRenewed=!1;hasGoneUnanswered=!1;ceilingMs=ec;since=performance.now();nextPauseMs(t,n){let u=ee(t,"RATE_LIMITED")?Number(t.figures.retry_after_ms??0):0,o=t instanceof u0||u>0&&u<=nc,r=u+this.ceilingMs*(.5+Math.random()/2);return this.ceilingMs=Math.min(2*this.ceilingMs,tc),this.hasRenewed=!1,o&&performance.now()+r-this.since<=n?r:void 0}};var uc=w(L(`
okey101/v1/streams.proto
okey101.v1"3

OpenStream
\faccess_token (	
\x07request (\fBS

okey101.v1B\fStreamsProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`)),ro=B(uc,0);var oc=11e3,ac=1e3,rc=1e3,sc=1e3,so=class{socket;state="connecting";unread=[];ending;wakeReader;silence;constructor(t){this.socket=t,t.binaryType="arraybuffer",t.addEventListener("open",()=>{if(this.state==="closed")return t.close();this.state="open",this.opened()}),t.addEventListener("message",({data:n})=>{if(this.isOpen){this.expectMessage();try{this.receive(new Uint8Array(n))}catch(u){this.close(new u0("a message of the stream could not be decoded",{cause:u}))}}}),t.addEventListener("close",({code:n})=>this.closed(n)),t.addEventListener("error",()=>this.close())}get isOpen(){return this.state==="open"}async read(){if(this.unread.length===0&&!this.ending&&(this.silence===void 0&&this.expectMessage(),await new Promise(t=>this.wakeReader=t)),this.unread.length===0&&this.ending?.error)throw this.ending.error;return this.unread.shift()}close(t=new u0("the connection broke")){this.end(t),clearTimeout(this.silence),this.isOpen?this.socket.close():this.state==="connecting"&&setTimeout(()=>this.socket.close(),rc),this.state="closed"}closed(t){this.close()}send(t){this.socket.send(t)}deliver(t){this.unread.push(t)>=ac&&this.close(),this.wakeReader?.()}end(t){this.ending??={error:t},this.wakeReader?.()}expectMessage(){clearTimeout(this.silence),this.silence=setTimeout(()=>this.close(new u0("the stream has fallen silent")),oc)}},Tn=class extends so{schema;opening;constructor(t,n,u){super(t),this.schema=n,this.opening=u}opened(){this.send(he(ro,K(ro,this.opening)))}receive(t){let n=D0(this.schema,t),{kind:u}=n;u.case==="error"?this.close(At(u.value)):this.deliver(n)}closed(t){t===sc&&this.end(),this.close()}};var zr="application/proto";async function ic(e,t){let n=await e.json().catch(()=>null),u=eo.indexOf(n?.code??"");if(u>0){let i=n?.details?.find(({type:m})=>m==="google.rpc.ErrorInfo"),{reason:c,metadata:l}=D0(Ur,en(i?.value??""));return At({code:u,reason:c,message:n?.message??"",metadata:l})}let{status:o,headers:r}=e;return r.get("content-type")==="application/json"&&n===null||o<400||o>=500||o===408||o===429?new u0(`the answer has HTTP status ${o}, and is not the server's own`):new ge(`${t} answered with HTTP status ${o}: the URL is wrong, or the server is older`)}var xn=class{options;url;constructor(t,n){if(this.options=n,!/^https?:\/\/[^/]/i.test(t))throw new TypeError(`the URL must begin with http:// or https://, not "${t}"`);this.url=t.replace(/^https?/i,u=>u.toLowerCase()).replace(/\/?$/,"/")}async call(t,n,{headers:u,timeoutMs:o,controller:r}){let[s,i]=[this.urlOf(t),this.options.fetch??fetch],c=he(t.input,n),l=setTimeout(()=>r.abort(),o);try{let m=await i(s,{method:"POST",headers:{...u,"content-type":zr,"connect-timeout-ms":String(Math.ceil(o))},body:c,signal:r.signal});if(!m.ok||m.headers.get("content-type")!==zr)throw await ic(m,s);return D0(t.output,new Uint8Array(await m.arrayBuffer()))}catch(m){throw m instanceof O0?m:new u0(r.signal.aborted?"the call timed out":"the connection failed",{cause:m})}finally{clearTimeout(l)}}openSocket(t){let n=this.options.WebSocket??WebSocket;return new n(this.urlOf(t).replace("http","ws"))}urlOf({parent:t,name:n}){return`${this.url}${t.typeName}/${n}`}};function On(e,t){return e?.aborted&&t(),e?.addEventListener("abort",t),()=>e?.removeEventListener("abort",t)}var Nn=class{running=new Set;async wait(t,n){let u=()=>{},o=new Promise(i=>u=i),r=t<1/0?setTimeout(u,t):void 0,s=On(n,u);this.running.add(u),await o,this.running.delete(u),s(),clearTimeout(r)}endAll(){for(let t of this.running)t()}};var lc=["SignInAsGuest","Register","SignIn","ResetPassword","RefreshToken","SignOut","GetServerStatus"],wn=class{options;defaults;transport;events=new En;pauses=new Nn;clock=new Rn;timeoutMs;resumeForMs;credentials={token:""};sockets=new Set;brokenStreams=new Set;fetches=new Map;hasBeenAnswered=!1;isAsleep=!1;isClosed=!1;constructor(t,n,u){this.options=n,this.defaults=u,this.transport=new xn(t,n),this.timeoutMs=n.timeoutMs??8e3,this.resumeForMs=n.resumeForMs??1/0}get isConnected(){return this.brokenStreams.size===0}async call(t,n,u={}){let{signal:o,timeoutMs:r=this.timeoutMs,anonymous:s=lc.includes(t.name)}=u,i=ao(t.input,n,this.defaults),{playerId:c}=this.credentials;for(let l;;){this.throwIfStopped(o);let m=s?"":this.tokenOf(c);try{let d=await((l?void 0:u.firstTry?.(i,r))??this.fetch(t,i,m,{...u,timeoutMs:r}));return this.hasBeenAnswered=!0,d}catch(y){this.throwIfStopped(o),this.hasBeenAnswered||=y instanceof a0;let d=u.retryForMs??this.options.retryForMs??3e4,h=this.hasBeenAnswered?d:Math.min(d,this.options.connectForMs??1e4);l??=new It,await this.recover(y,m,l,h,o)}}}watch(t,n,u){return this.stream(o=>{let r=he(t.input,ao(t.input,n()));return new Tn(this.transport.openSocket(t),t.output,{accessToken:o,request:r})},u)}async*stream(t,n,u=this.clock){let{playerId:o}=this.credentials,r;try{for(;!n?.aborted;){if(this.throwIfStopped(),this.isAsleep){await this.pauses.wait(1/0,n),r=void 0;continue}let[s,i]=[this.tokenOf(o),u.observer()],c=t(s),l=On(n,()=>c.close());this.sockets.add(c);let m,y;try{for(let d=await c.read();d&&!n?.aborted;d=await c.read()){[r,this.hasBeenAnswered]=[void 0,!0],this.markBroken(t,!1);let h=cc(d);h&&i(h),yield d}return}catch(d){m=d}finally{l(),c.close(),y=!this.sockets.delete(c)}y||n?.aborted||((r||!ee(m,"TOKEN_EXPIRED"))&&this.markBroken(t,!0),r??=new It,await this.recover(m,s,r,this.resumeForMs,n))}}finally{this.markBroken(t,!1)}}closeSockets(){for(let t of this.sockets)t.close();this.sockets.clear()}setAsleep(t){this.isAsleep=t,this.closeSockets();for(let[n,u]of this.fetches)!t&&u!=="ResetPassword"&&n.abort();this.pauses.endAll()}close(){this.isClosed=!0,this.closeSockets();for(let t of this.fetches.keys())t.abort();this.pauses.endAll()}async fetch(t,n,u,{signal:o,timeoutMs:r,headers:s}){let i={...s?.(),...u&&{authorization:`Bearer ${u}`}},c=new AbortController,l=On(o,()=>c.abort());this.fetches.set(c,t.name);try{return await this.transport.call(t,n,{headers:i,timeoutMs:r,controller:c})}finally{this.fetches.delete(c),l()}}tokenOf(t){if(this.credentials.playerId!==t)throw qr();if(!this.credentials.token)throw to(J0.TOKEN_MISSING,"sign in first");return this.credentials.token}throwIfStopped(t){if(this.isClosed)throw new Ot("the client is closed");if(t?.aborted)throw new Se("the call was aborted")}async recover(t,n,u,o,r){if(t instanceof a0?t.afterRetry=u.hasGoneUnanswered:u.hasGoneUnanswered=!0,t instanceof a0&&!this.credentials.renew)throw t;let s=t;if(n&&!u.hasRenewed&&ee(t,"TOKEN_EXPIRED","TOKEN_INVALID"))try{n===this.credentials.token&&await this.credentials.renew?.(),u.hasRenewed=!0;return}catch(c){s=c}let i=u.nextPauseMs(s,o);if(i!==void 0)await this.pauses.wait(i,r);else throw s instanceof u0&&s===t?new u0(`no answer from ${this.transport.url}: ${s.message}`,{cause:s.cause}):s}markBroken(t,n){let u=this.isConnected;n?this.brokenStreams.add(t):this.brokenStreams.delete(t),this.isConnected!==u&&this.events.emit("connected",this.isConnected)}};function cc({kind:e}){return e.case==="heartbeat"?e.value:e.value?.view?.serverTime}var te=w(L(`
okey101/v1/accounts.proto
okey101.v1"\xB7
Player

id (	\f
name (	\r
guest (\b

avatar_url (	;
\rpublic_fields (\v2$.okey101.v1.Player.PublicFieldsEntry3
PublicFieldsEntry\v
key (	\r
value (	:8"g
SignInAsGuestRequest\f
name (	
\fretry_secret (	
\vdevice_name (	
client_version (	"\xB3
SignInAsGuestResponse"
player (\v2.okey101.v1.Player
\faccess_token (	/
\vexpire_time (\v2.google.protobuf.Timestamp
\rrefresh_token (	
lifetime_seconds ("Y
RefreshTokenRequest
\rrefresh_token (	
\vdevice_name (	
client_version (	"\x9B
RefreshTokenResponse"
player (\v2.okey101.v1.Player
\faccess_token (	/
\vexpire_time (\v2.google.protobuf.Timestamp
lifetime_seconds (",
BatchGetPlayersRequest

player_ids (	">
BatchGetPlayersResponse#
\x07players (\v2.okey101.v1.Player"^
RegisterRequest\f
name (	
\bpassword (	
\vdevice_name (	
client_version (	"\xAE
RegisterResponse"
player (\v2.okey101.v1.Player
\faccess_token (	/
\vexpire_time (\v2.google.protobuf.Timestamp
\rrefresh_token (	
lifetime_seconds ("I
UpgradeGuestRequest

request_id (	\f
name (	
\bpassword (	":
UpgradeGuestResponse"
player (\v2.okey101.v1.Player"\\
\rSignInRequest\f
name (	
\bpassword (	
\vdevice_name (	
client_version (	"\xAC
SignInResponse"
player (\v2.okey101.v1.Player
\faccess_token (	/
\vexpire_time (\v2.google.protobuf.Timestamp
\rrefresh_token (	
lifetime_seconds (";
SignOutRequest
\rrefresh_token (	

everywhere (\b"
SignOutResponse"S
DeleteAccountRequest

request_id (	
\bpassword (	
\rrefresh_token (	"G
DeleteAccountResponse.

erase_time (\v2.google.protobuf.Timestamp""
FindPlayersRequest\f
name (	":
FindPlayersResponse#
\x07players (\v2.okey101.v1.Player"5
ChangeNameRequest

request_id (	\f
name (	"8
ChangeNameResponse"
player (\v2.okey101.v1.Player"W
ChangePasswordRequest

request_id (	
\fold_password (	
\fnew_password (	"
ChangePasswordResponse"m
ResetPasswordRequest

reset_code (	
\fnew_password (	
\vdevice_name (	
client_version (	"\xB3
ResetPasswordResponse"
player (\v2.okey101.v1.Player
\faccess_token (	/
\vexpire_time (\v2.google.protobuf.Timestamp
\rrefresh_token (	
lifetime_seconds ("\xA2

SignInInfo

id (	
\vdevice_name (	/
\vcreate_time (\v2.google.protobuf.Timestamp1
\rlast_use_time (\v2.google.protobuf.Timestamp
\x07current (\b"
ListSignInsRequest"?
ListSignInsResponse(
\bsign_ins (\v2.okey101.v1.SignInInfo":
EndSignInRequest

request_id (	

sign_in_id (	"
EndSignInResponse2\xF0\b
AccountServiceT
\rSignInAsGuest .okey101.v1.SignInAsGuestRequest!.okey101.v1.SignInAsGuestResponseQ
\fRefreshToken.okey101.v1.RefreshTokenRequest .okey101.v1.RefreshTokenResponseZ
BatchGetPlayers".okey101.v1.BatchGetPlayersRequest#.okey101.v1.BatchGetPlayersResponseE
\bRegister\x1B.okey101.v1.RegisterRequest.okey101.v1.RegisterResponseQ
\fUpgradeGuest.okey101.v1.UpgradeGuestRequest .okey101.v1.UpgradeGuestResponse?
SignIn.okey101.v1.SignInRequest.okey101.v1.SignInResponseB
\x07SignOut.okey101.v1.SignOutRequest\x1B.okey101.v1.SignOutResponseT
\rDeleteAccount .okey101.v1.DeleteAccountRequest!.okey101.v1.DeleteAccountResponseN
\vFindPlayers.okey101.v1.FindPlayersRequest.okey101.v1.FindPlayersResponseK

ChangeName.okey101.v1.ChangeNameRequest.okey101.v1.ChangeNameResponseW
ChangePassword!.okey101.v1.ChangePasswordRequest".okey101.v1.ChangePasswordResponseT
\rResetPassword .okey101.v1.ResetPasswordRequest!.okey101.v1.ResetPasswordResponseN
\vListSignIns.okey101.v1.ListSignInsRequest.okey101.v1.ListSignInsResponseH
	EndSignIn.okey101.v1.EndSignInRequest.okey101.v1.EndSignInResponseBT

okey101.v1B\rAccountsProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`),[o0]);var S0=w(L(`
okey101/v1/tiles.proto
okey101.v1"N
Tile"
colour (2.okey101.v1.Colour
number (

false_okey (\b"K
Meld"
kind (2.okey101.v1.MeldKind
tiles (\v2.okey101.v1.Tile"\xE3
Move%
draw (\v2.okey101.v1.Move.DrawH\0%
take (\v2.okey101.v1.Move.TakeH\02
\vreturn_tile (\v2\x1B.okey101.v1.Move.ReturnTileH\0#
lay (\v2.okey101.v1.Move.LayH\0+
\x07collect (\v2.okey101.v1.Move.CollectH\0#
add (\v2.okey101.v1.Move.AddH\0%
swap\x07 (\v2.okey101.v1.Move.SwapH\0+
\x07discard\b (\v2.okey101.v1.Move.DiscardH\0
Draw
Take\f

ReturnTile&
Lay
melds (\v2.okey101.v1.Meld	
\x07CollectT
Add\f
meld (
tile (\v2.okey101.v1.Tile
end (2.okey101.v1.RunEnd4
Swap\f
meld (
tile (\v2.okey101.v1.Tile)
\x07Discard
tile (\v2.okey101.v1.TileB
kind*f
Colour
COLOUR_UNSPECIFIED\0

COLOUR_RED
\vCOLOUR_BLUE
\rCOLOUR_YELLOW
\fCOLOUR_BLACK*a
\bMeldKind
MELD_KIND_UNSPECIFIED\0
\rMELD_KIND_RUN
MELD_KIND_GROUP
MELD_KIND_PAIR*D
RunEnd
RUN_END_UNSPECIFIED\0
\vRUN_END_LOW
\fRUN_END_HIGH*\xD0
\bMoveKind
MOVE_KIND_UNSPECIFIED\0
MOVE_KIND_DRAW
MOVE_KIND_TAKE
MOVE_KIND_RETURN_TILE
\rMOVE_KIND_LAY
MOVE_KIND_COLLECT
\rMOVE_KIND_ADD
MOVE_KIND_SWAP\x07
MOVE_KIND_DISCARD\bBQ

okey101.v1B
TilesProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`)),io=B(S0,0);var dc=I(S0,1),je=P(dc),mc=I(S0,2),lo=P(mc),pc=I(S0,3),Pt=P(pc);var y0=w(L(`
okey101/v1/round.proto
okey101.v1"\xBE

RoundState#
	indicator (\v2.okey101.v1.Tile
okey (\v2.okey101.v1.Tile

hand_sizes (

stock_size (
turn (\v2.okey101.v1.Turn$
board (\v2.okey101.v1.BoardMeld+
\bdiscards\x07 (\v2.okey101.v1.DiscardedTile%
\bopenings\b (\v2.okey101.v1.Opening
fines	 (\v2.okey101.v1.Fine"
finish
 (\v2.okey101.v1.Finish
melds_threshold\v (
pairs_threshold\f (
melds_thresholds\r (
pairs_thresholds ("\xB7
Turn\f
seat (
number ($
phase (2.okey101.v1.TurnPhase
owed (\v2.okey101.v1.Tile 
staged (\v2.okey101.v1.Meld
\rstaged_points (

opened_now\x07 (\b"\xCE
	BoardMeld
meld (\v2.okey101.v1.Meld\f
seat (%
okeys (\v2.okey101.v1.OkeyInMeld
low_lay_offs_left (H\0\x88
high_lay_offs_left (H\x88B
_low_lay_offs_leftB
_high_lay_offs_left"O

OkeyInMeld\r
index ($

stands_for (\v2.okey101.v1.Tile\f
seat ("d
\rDiscardedTile\f
seat (
tile (\v2.okey101.v1.Tile%
fate (2.okey101.v1.DiscardFate"N
\x07Opening\f
seat ('
style (2.okey101.v1.OpeningStyle\f
size ("J
Fine\f
seat ($
\x07offence (2.okey101.v1.Offence
points ("O
Finish\f
seat (
	from_hand (\b

with_pairs (\b
\bokey_out (\b"\x83
	SeatScore&
\bstanding (2.okey101.v1.Standing\f
base (
factor (

okeys_held (\r
fines (\r
total ("'
Hand
tiles (\v2.okey101.v1.Tile"m
Deal#
	indicator (\v2.okey101.v1.Tile
hands (\v2.okey101.v1.Hand
stock (\v2.okey101.v1.Tile"\xA2
\vRoundResult
\fround_number (%
scores (\v2.okey101.v1.SeatScore

multiplier ("
finish (\v2.okey101.v1.Finish
fines (\v2.okey101.v1.Fine%
\vfinal_hands (\v2.okey101.v1.Hand
deal\x07 (\v2.okey101.v1.Deal
secret\b (\f&
\bdiscards	 (\v2.okey101.v1.Discards"N
\bDiscards
	by_player (
by_bot (
\bby_clock (\r
taken (*\x9C
	TurnPhase
TURN_PHASE_UNSPECIFIED\0
TURN_PHASE_GET
TURN_PHASE_MUST_DRAW
TURN_PHASE_PLAY\x1B
TURN_PHASE_MUST_DISCARD
TURN_PHASE_OVER*u
\vDiscardFate
DISCARD_FATE_UNSPECIFIED\0
DISCARD_FATE_LEFT
DISCARD_FATE_TAKEN
DISCARD_FATE_RETURNED*_
\fOpeningStyle
OPENING_STYLE_UNSPECIFIED\0
OPENING_STYLE_MELDS
OPENING_STYLE_PAIRS*\xC1
\x07Offence
OFFENCE_UNSPECIFIED\0
OFFENCE_COLLECT
OFFENCE_PLAYABLE_DISCARD
OFFENCE_OKEY_DISCARD
OFFENCE_SWAPPABLE_DISCARD
OFFENCE_FED_OPENING
OFFENCE_OKEY_SWAPPED*\xB3
\bStanding
STANDING_UNSPECIFIED\0
STANDING_FINISHER
STANDING_PARTNER
STANDING_NOT_OPENED
STANDING_OPENED_MELDS
STANDING_OPENED_PAIRS
\rSTANDING_VOIDBQ

okey101.v1B
RoundProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`),[S0]);var fc=I(y0,0),jr=P(fc),yc=I(y0,1),Lt=P(yc),bc=I(y0,2),Xr=P(bc),hc=I(y0,3),ne=P(hc),_c=I(y0,4),ue=P(_c);var An=w(L(`
\x1Bokey101/v1/assistance.proto
okey101.v1"*
\bRackSlot
tile (\v2.okey101.v1.Tile"+
Rack#
slots (\v2.okey101.v1.RackSlot"\\
\vArrangement
melds (\v2.okey101.v1.Meld\f
size (
rest (\v2.okey101.v1.Tile"\xA3
\vDiscardFine
tile (\v2.okey101.v1.Tile$
\x07offence (2.okey101.v1.Offence
points (
points_if_fed_to_melds (
points_if_fed_to_pairs ("\xB4
Hints)
\bby_melds (\v2.okey101.v1.Arrangement)
\bby_pairs (\v2.okey101.v1.Arrangement&
\bplayable (\v2.okey101.v1.Move.Add$
swaps (\v2.okey101.v1.Move.Swap
offer_is_usable (\b!
\x07lay_off (\v2.okey101.v1.Move 
finish\x07 (\v2.okey101.v1.Move)
\bdiscards\b (\v2.okey101.v1.DiscardFineBV

okey101.v1BAssistanceProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`),[y0,S0]);var c0=w(L(`
okey101/v1/rules.proto
okey101.v1"\xA8

TableRules
rounds (H\0\x88
\bpartners (\bH\x88*

escalation (2.okey101.v1.Escalation
\fcollect_fine (\bH\x88
\bassisted (\bH\x88
\fturn_seconds (H\x88"
chat\x07 (2.okey101.v1.ChatMode

spectators\b (\bH\x88
rated	 (\bH\x88
	feed_finee (\bH\x07\x88
	swap_finef (\bH\b\x88\x1B
swap_tile_fineg (\bH	\x88
\rlay_off_limith (\bH
\x88
full_group_swapi (\bH\v\x88&
escalation_spares_partnerj (\bH\f\x88
four_pairs_voidk (\bH\r\x88
from_hand_any_timel (\bH\x88 
partner_keeps_finesm (\bH\x88B	
\x07_roundsB\v
	_partnersB
\r_collect_fineB\v
	_assistedB
\r_turn_secondsB\r
\v_spectatorsB\b
_ratedB\f

_feed_fineB\f

_swap_fineB
_swap_tile_fineB
_lay_off_limitB
_full_group_swapB
_escalation_spares_partnerB
_four_pairs_voidB
_from_hand_any_timeB
_partner_keeps_fines*i

Escalation
ESCALATION_UNSPECIFIED\0
ESCALATION_NONE
ESCALATION_FIRST
ESCALATION_EVERY*c
\bChatMode
CHAT_MODE_UNSPECIFIED\0
CHAT_MODE_FREE
CHAT_MODE_PHRASES
\rCHAT_MODE_OFF*\x86
\rUnratedReason
UNRATED_REASON_UNSPECIFIED\0
UNRATED_REASON_RULES
UNRATED_REASON_BOT#
UNRATED_REASON_REPEATED_LINE_UP*c
\bBotLevel
BOT_LEVEL_UNSPECIFIED\0
BOT_LEVEL_EASY
BOT_LEVEL_NORMAL
BOT_LEVEL_HARDBQ

okey101.v1B
RulesProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`)),Qr=B(c0,0),gc=I(c0,0),ve=P(gc),Sc=I(c0,1),Re=P(Sc);var kc=I(c0,3),co=P(kc);var M0=w(L(`
okey101/v1/game.proto
okey101.v1"\xC4
\bGameSeat
	player_id (	'
	bot_level (2.okey101.v1.BotLevel

substitute (\b
	connected (\b\f
away (\b
	dismissed (\b
\x07penalty\x07 (/
\vleaver_time\b (\v2.google.protobuf.Timestamp\r
place	 (\f
name
 (	
rating\v (H\0\x88
\btimeouts\f (
\x07cut_off\r (\b

unattended (\bB	
\x07_rating"
\vRoundScores
scores ("\xA7
\bGameView
\x07game_id (	
\btable_id (	%
rules (\v2.okey101.v1.TableRules\r
rated (\b

commitment (\f
\x07entropy (\f&
status\x07 (2.okey101.v1.GameStatus#
seats\b (\v2.okey101.v1.GameSeat,
\vpast_rounds	 (\v2.okey101.v1.RoundScores
\fround_number
 (%
round\v (\v2.okey101.v1.RoundState'
result\f (\v2.okey101.v1.RoundResult,
\bdeadline\r (\v2.google.protobuf.Timestamp/
\vserver_time (\v2.google.protobuf.Timestamp
seat (H\0\x88
hand (\v2.okey101.v1.Tile+
\rallowed_moves (2.okey101.v1.MoveKind+
\vabort_cause (2.okey101.v1.AbortCause
\fchosen_deals (\b1
\rwait_end_time (\v2.google.protobuf.TimestampB\x07
_seat"\xAD
	GameEvent;
\rround_started (\v2".okey101.v1.GameEvent.RoundStartedH\07
\vmove_played (\v2 .okey101.v1.GameEvent.MovePlayedH\0.
\vround_ended (\v2.okey101.v1.RoundResultH\09
\fseat_changed (\v2!.okey101.v1.GameEvent.SeatChangedH\0=
clock_extended (\v2#.okey101.v1.GameEvent.ClockExtendedH\05

game_ended (\v2.okey101.v1.GameEvent.GameEndedH\0$
\fRoundStarted
\fround_number (}

MovePlayed\f
seat (
move (\v2.okey101.v1.Move 
actor (2.okey101.v1.Actor
drawn (\v2.okey101.v1.TileV
\vSeatChanged\f
seat (&
change (2.okey101.v1.SeatChange
	player_id (	
\rClockExtended3
	GameEnded&
status (2.okey101.v1.GameStatusB
kind"\xAE

GameUpdate
\bsequence (%
events (\v2.okey101.v1.GameEvent

request_id (	"
view (\v2.okey101.v1.GameView\r
reset (\b 
hints (\v2.okey101.v1.Hints*\x92

GameStatus\x1B
GAME_STATUS_UNSPECIFIED\0
GAME_STATUS_PLAYING\x1B
GAME_STATUS_SCORE_SHEET
GAME_STATUS_FINISHED
GAME_STATUS_ABORTED*\xB0

AbortCause\x1B
ABORT_CAUSE_UNSPECIFIED\0
ABORT_CAUSE_ALL_LEFT
ABORT_CAUSE_STUDIO
ABORT_CAUSE_CALLED_OFF
ABORT_CAUSE_SERVER_FAULT
ABORT_CAUSE_ABANDONED*Q
Actor
ACTOR_UNSPECIFIED\0
\fACTOR_PLAYER\r
	ACTOR_BOT
\fACTOR_SERVER*\xDC

SeatChange\x1B
SEAT_CHANGE_UNSPECIFIED\0
SEAT_CHANGE_CONNECTED
SEAT_CHANGE_DISCONNECTED
SEAT_CHANGE_AWAY
SEAT_CHANGE_BACK
SEAT_CHANGE_LEFT\x1B
SEAT_CHANGE_SUBSTITUTED
SEAT_CHANGE_DISMISSED\x07BP

okey101.v1B	GameProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`),[o0,An,y0,c0,S0]),Zr=B(M0,0);var vc=I(M0,0),In=P(vc),Rc=I(M0,1),Jr=P(Rc),Ec=I(M0,2),mo=P(Ec);var Pn=w(L(`
okey101/v1/engine.proto
okey101.v1"\xE5
GameSessionRequest
\x07call_id (\r
\faccess_token (	H\0-
watch (\v2.okey101.v1.WatchGameRequestH\0'
play (\v2.okey101.v1.PlayRequestH\09
open_from_rack (\v2.okey101.v1.OpenFromRackRequestH\02

score_rack (\v2.okey101.v1.ScoreRackRequestH\00
	get_hints\x07 (\v2\x1B.okey101.v1.GetHintsRequestH\00
	come_back\b (\v2\x1B.okey101.v1.ComeBackRequestH\0C
dismiss_score_sheet	 (\v2$.okey101.v1.DismissScoreSheetRequestH\0.
\bget_game
 (\v2.okey101.v1.GetGameRequestH\0B
kind"\xCF
GameSessionResponse
\x07call_id (\r(
update (\v2.okey101.v1.GameUpdateH\0/
	heartbeat (\v2.google.protobuf.TimestampH\0)
error (\v2.okey101.v1.SessionErrorH\0E
\faccess_token (\v2-.okey101.v1.GameSessionResponse.TokenAcceptedH\0;
watch (\v2*.okey101.v1.GameSessionResponse.WatchEndedH\0(
play\x07 (\v2.okey101.v1.PlayResponseH\0:
open_from_rack\b (\v2 .okey101.v1.OpenFromRackResponseH\03

score_rack	 (\v2.okey101.v1.ScoreRackResponseH\01
	get_hints
 (\v2.okey101.v1.GetHintsResponseH\01
	come_back\v (\v2.okey101.v1.ComeBackResponseH\0D
dismiss_score_sheet\f (\v2%.okey101.v1.DismissScoreSheetResponseH\0/
\bget_game\r (\v2\x1B.okey101.v1.GetGameResponseH\0
\rTokenAccepted\f

WatchEndedB
kind"\xB6
\fSessionError
reason (	
\x07message (	8
\bmetadata (\v2&.okey101.v1.SessionError.MetadataEntry\f
code (\f
call (	/
\rMetadataEntry\v
key (	\r
value (	:8"!
GetGameRequest
\x07game_id (	"G
GetGameResponse
\bsequence ("
view (\v2.okey101.v1.GameView"g
WatchGameRequest
\x07game_id (	\x1B
after_sequence (H\0\x88

with_hints (\bB
_after_sequence"\xA1
WatchGameResponse(
update (\v2.okey101.v1.GameUpdateH\0/
	heartbeat (\v2.google.protobuf.TimestampH\0)
error (\v2.okey101.v1.SessionErrorH\0B
kind"\x81
\vPlayRequest
\x07game_id (	

request_id (	
moves (\v2.okey101.v1.Move
\rseen_sequence (H\0\x88B
_seen_sequence" 
\fPlayResponse
\bsequence ("\xB1
OpenFromRackRequest
\x07game_id (	

request_id (	
rack (\v2.okey101.v1.Rack'
style (2.okey101.v1.OpeningStyle
\rseen_sequence (H\0\x88B
_seen_sequence"(
OpenFromRackResponse
\bsequence ("C
ScoreRackRequest
\x07game_id (	
rack (\v2.okey101.v1.Rack"i
ScoreRackResponse)
\bby_melds (\v2.okey101.v1.Arrangement)
\bby_pairs (\v2.okey101.v1.Arrangement""
GetHintsRequest
\x07game_id (	"F
GetHintsResponse
\bsequence ( 
hints (\v2.okey101.v1.Hints"6
ComeBackRequest
\x07game_id (	

request_id (	"$
ComeBackResponse
\bsequence ("U
DismissScoreSheetRequest
\x07game_id (	

request_id (	
\fround_number ("-
DismissScoreSheetResponse
\bsequence ("*
ListRoundResultsRequest
\x07game_id (	"D
ListRoundResultsResponse(
\x07results (\v2.okey101.v1.RoundResult"$
ExportGameRequest
\x07game_id (	"$
ExportGameResponse
record (	"b
ReplayRoundRequest
\x07game_id (	
\fround_number (
	page_size (

page_token (	"\xF5
\bPosition
move (\v2.okey101.v1.Move\f
seat (%
round (\v2.okey101.v1.RoundState
hands (\v2.okey101.v1.Hand(
time (\v2.google.protobuf.Timestamp 
actor (2.okey101.v1.Actor'
\x07holders\x07 (\v2.okey101.v1.SeatHolder"d

SeatHolder
	player_id (	\f
name (	'
	bot_level (2.okey101.v1.BotLevel\f
away (\b"W
ReplayRoundResponse'
	positions (\v2.okey101.v1.Position
next_page_token (	2\xB7\x07
\rEngineServiceR
\vGameSession.okey101.v1.GameSessionRequest.okey101.v1.GameSessionResponse(0B
\x07GetGame.okey101.v1.GetGameRequest\x1B.okey101.v1.GetGameResponseJ
	WatchGame.okey101.v1.WatchGameRequest.okey101.v1.WatchGameResponse09
Play.okey101.v1.PlayRequest.okey101.v1.PlayResponseQ
\fOpenFromRack.okey101.v1.OpenFromRackRequest .okey101.v1.OpenFromRackResponseH
	ScoreRack.okey101.v1.ScoreRackRequest.okey101.v1.ScoreRackResponseE
\bGetHints\x1B.okey101.v1.GetHintsRequest.okey101.v1.GetHintsResponseE
\bComeBack\x1B.okey101.v1.ComeBackRequest.okey101.v1.ComeBackResponse\`
DismissScoreSheet$.okey101.v1.DismissScoreSheetRequest%.okey101.v1.DismissScoreSheetResponse]
ListRoundResults#.okey101.v1.ListRoundResultsRequest$.okey101.v1.ListRoundResultsResponseK

ExportGame.okey101.v1.ExportGameRequest.okey101.v1.ExportGameResponseN
\vReplayRound.okey101.v1.ReplayRoundRequest.okey101.v1.ReplayRoundResponseBR

okey101.v1B\vEngineProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`),[o0,An,M0,y0,c0,S0]);var es=w(L(`
okey101/v1/friends.proto
okey101.v1"\x80
Friend"
player (\v2.okey101.v1.Player*

friendship (2.okey101.v1.Friendship&
\bactivity (2.okey101.v1.Activity"=
RequestFriendRequest

request_id (	
	player_id (	";
RequestFriendResponse"
friend (\v2.okey101.v1.Friend"<
AcceptFriendRequest

request_id (	
	player_id (	":
AcceptFriendResponse"
friend (\v2.okey101.v1.Friend"<
RemoveFriendRequest

request_id (	
	player_id (	"
RemoveFriendResponse";
ListFriendsRequest
	page_size (

page_token (	"S
ListFriendsResponse#
\x07friends (\v2.okey101.v1.Friend
next_page_token (	";
BlockPlayerRequest

request_id (	
	player_id (	"
BlockPlayerResponse"=
UnblockPlayerRequest

request_id (	
	player_id (	"
UnblockPlayerResponse"B
ListBlockedPlayersRequest
	page_size (

page_token (	"Z
ListBlockedPlayersResponse#
\x07players (\v2.okey101.v1.Player
next_page_token (	"<
SetInvisibleRequest

request_id (	
	invisible (\b"
SetInvisibleResponse*\x93

Friendship
FRIENDSHIP_UNSPECIFIED\0
FRIENDSHIP_NONE\x1B
FRIENDSHIP_REQUEST_SENT
\x1BFRIENDSHIP_REQUEST_RECEIVED
FRIENDSHIP_FRIENDS*{
\bActivity
ACTIVITY_UNSPECIFIED\0
ACTIVITY_OFFLINE
ACTIVITY_ONLINE
ACTIVITY_WAITING
ACTIVITY_PLAYINGBS

okey101.v1B\fFriendsProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`),[te]);var ts=w(L(`
okey101/v1/history.proto
okey101.v1"\xA6

MyGameSeat"
player (\v2.okey101.v1.Player'
	bot_level (2.okey101.v1.BotLevel+
starting_player (\v2.okey101.v1.Player
\x07penalty (\r
place ("\xB5
MyGame
\x07game_id (	
\bsalon_id (	%
rules (\v2.okey101.v1.TableRules\r
rated (\b1
unrated_reason (2.okey101.v1.UnratedReason
counts_for_season (\b&
status\x07 (2.okey101.v1.GameStatus+
\vabort_cause\b (2.okey101.v1.AbortCause%
seats	 (\v2.okey101.v1.MyGameSeat
seat
 (H\0\x88.

start_time\v (\v2.google.protobuf.Timestamp,
\bend_time\f (\v2.google.protobuf.Timestamp
voided\r (\bB\x07
_seat";
ListMyGamesRequest
	page_size (

page_token (	"Q
ListMyGamesResponse!
games (\v2.okey101.v1.MyGame
next_page_token (	BS

okey101.v1B\fHistoryProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`),[o0,te,M0,c0]);var Xe=w(L(`
okey101/v1/rating.proto
okey101.v1"\x9A
\x07Profile
	player_id (	
rating (\r
games (\f
wins (
losses (
	abandoned (
\bwin_rate\x07 (\f
rank\b (\f
name	 (	"\xFC
\fRatingChange
	player_id (	
\x07game_id (	(
reason (2.okey101.v1.RatingReason$
\x07outcome (2.okey101.v1.Outcome
points (
\frating_after (/
\vcreate_time\x07 (\v2.google.protobuf.Timestamp
	season_id\b (
act_id	 ("&
GetProfileRequest
	player_id (	":
GetProfileResponse$
\x07profile (\v2.okey101.v1.Profile"-
BatchGetProfilesRequest

player_ids (	"A
BatchGetProfilesResponse%
\bprofiles (\v2.okey101.v1.Profile"_
ListHistoryRequest
	player_id (	
	page_size (

page_token (	
\x07game_id (	"Y
ListHistoryResponse)
\x07changes (\v2.okey101.v1.RatingChange
next_page_token (	"R
ListLeaderboardRequest
	page_size (

page_token (	
	around_me (\b"v
ListLeaderboardResponse%
\bprofiles (\v2.okey101.v1.Profile
next_page_token (	\x1B
previous_page_token (	"\x87
Season

id (.

start_time (\v2.google.protobuf.Timestamp,
\bend_time (\v2.google.protobuf.Timestamp
\vranks_fixed (\b"l
SeasonStanding
	player_id (	\f
name (	\f
rank (
points (\r
games (\f
wins (";
ListSeasonsRequest
	page_size (

page_token (	"S
ListSeasonsResponse#
\x07seasons (\v2.okey101.v1.Season
next_page_token (	"k
ListSeasonLeaderboardRequest
	page_size (

page_token (	
	around_me (\b
	season_id ("\xA8
ListSeasonLeaderboardResponse-
	standings (\v2.okey101.v1.SeasonStanding
next_page_token (	\x1B
previous_page_token (	"
season (\v2.okey101.v1.Season*W
\x07Outcome
OUTCOME_UNSPECIFIED\0
\vOUTCOME_WIN
\fOUTCOME_LOSS
\fOUTCOME_NONE*\xC9
\fRatingReason
RATING_REASON_UNSPECIFIED\0
RATING_REASON_RESULT
RATING_REASON_WAIVED
RATING_REASON_LEFT
RATING_REASON_STRUCK
RATING_REASON_ADJUSTED
RATING_REASON_VOIDED2\xA5
\rRatingServiceK

GetProfile.okey101.v1.GetProfileRequest.okey101.v1.GetProfileResponse]
BatchGetProfiles#.okey101.v1.BatchGetProfilesRequest$.okey101.v1.BatchGetProfilesResponseN
\vListHistory.okey101.v1.ListHistoryRequest.okey101.v1.ListHistoryResponseZ
ListLeaderboard".okey101.v1.ListLeaderboardRequest#.okey101.v1.ListLeaderboardResponseN
\vListSeasons.okey101.v1.ListSeasonsRequest.okey101.v1.ListSeasonsResponsel
ListSeasonLeaderboard(.okey101.v1.ListSeasonLeaderboardRequest).okey101.v1.ListSeasonLeaderboardResponseBR

okey101.v1B\vRatingProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`),[o0]);var Tc=I(Xe,0),po=P(Tc),xc=I(Xe,1),Qe=P(xc);var Ln=w(L(`
okey101/v1/status.proto
okey101.v1"\xA7
\vMaintenance3
notice (\v2#.okey101.v1.Maintenance.NoticeEntry
new_games_paused (\b
min_client_version (	-
\vNoticeEntry\v
key (	\r
value (	:8"\x9C
\fServerStatus,
\vmaintenance (\v2.okey101.v1.Maintenance
\fonline_count (
\rplaying_count (
running_game_count (
\rpasswords_off (\b"
GetServerStatusRequest"C
GetServerStatusResponse(
status (\v2.okey101.v1.ServerStatusBR

okey101.v1B\vStatusProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`));var Ze=w(L(`
okey101/v1/lobby.proto
okey101.v1"\xBF
	TableSeat"
player (\v2.okey101.v1.Player'
	bot_level (2.okey101.v1.BotLevel\r
ready (\b\f
held (\b
invitation_code (	2
start_deadline (\v2.google.protobuf.Timestamp-
\fstart_undone\x07 (2.okey101.v1.StartUndone1
\rhold_end_time\b (\v2.google.protobuf.Timestamp
invited_player_id	 (	"\xBF
Table

id (	
\x07version ('
status (2.okey101.v1.TableStatus%
rules (\v2.okey101.v1.TableRules$
seats (\v2.okey101.v1.TableSeat
host_player_id (	
\x07game_id\x07 (	

commitment\b (\f
\flast_game_id	 (	/
\vcreate_time
 (\v2.google.protobuf.Timestamp
\bsalon_id\v (	
\x07private\f (\b
invitation_code\r (	1
\rbot_fill_time (\v2.google.protobuf.Timestamp.
\rstart_failure (2.okey101.v1.ErrorReason
\breserved (\b
\vown_entropy (\fH\0\x88
	matchmade (\b
\rwaiting_count (\r
rated (\b1
unrated_reason (2.okey101.v1.UnratedReason
counts_for_season (\b
\rentropy_seals (\f
ticket (\b
caller_removed (\bB
\f_own_entropy"\xAA
CreateTableRequest

request_id (	%
rules (\v2.okey101.v1.TableRules
seat (H\0\x88
\bsalon_id (	
\x07private (\b
hold_opposite_seat (\bB\x07
_seat"7
CreateTableResponse 
table (\v2.okey101.v1.Table"<
GetTableRequest
\btable_id (	
invitation_code (	"4
GetTableResponse 
table (\v2.okey101.v1.Table"c
ListTablesRequest
	page_size (

page_token (	'
filter (\v2.okey101.v1.TableFilter"P
ListTablesResponse!
tables (\v2.okey101.v1.Table
next_page_token (	"Z
WatchTableRequest
\btable_id (	
invitation_code (	
after_chat_line_id ("\xC7
WatchTableResponse"
table (\v2.okey101.v1.TableH\0/
	heartbeat (\v2.google.protobuf.TimestampH\0)
	chat_line (\v2.okey101.v1.ChatLineH\0)
error (\v2.okey101.v1.SessionErrorH\0B
kind"\x89
JoinTableRequest

request_id (	
\btable_id (	
seat (H\0\x88
invitation_code (	
hold_opposite_seat (\bB\x07
_seat"5
JoinTableResponse 
table (\v2.okey101.v1.Table"U
LeaveTableRequest

request_id (	
\btable_id (	
only_while_waiting (\b"
LeaveTableResponse"v
\rAddBotRequest

request_id (	
\btable_id (	
seat (H\0\x88#
level (2.okey101.v1.BotLevelB\x07
_seat"2
AddBotResponse 
table (\v2.okey101.v1.Table"\xA3
StartGameRequest

request_id (	
\btable_id (	

commitment (\f
\x07entropy (\f\x1B
seen_bot_count (H\0\x88
\fentropy_seal (\fB
_seen_bot_count"5
StartGameResponse 
table (\v2.okey101.v1.Table"M
RevealEntropyRequest

request_id (	
\btable_id (	
\x07entropy (\f"9
RevealEntropyResponse 
table (\v2.okey101.v1.Table"\xF2
Salon

id (	\f
name (	-
\rdefault_rules (\v2.okey101.v1.TableRules

min_rating (H\0\x88

max_rating (H\x88
\fplayer_count (\x1B
waiting_table_count\x07 (\x1B
playing_table_count\b (
\vstudio_only	 (\b
	admission
 (\b
locked\v (	\f
bots\f (\b
\vsubstitutes\r (\b
private_tables (\b
rated_private_tables (\b:
\rpublic_fields (\v2#.okey101.v1.Salon.PublicFieldsEntry3
PublicFieldsEntry\v
key (	\r
value (	:8B\r
\v_min_ratingB\r
\v_max_rating"
ListSalonsRequest"7
ListSalonsResponse!
salons (\v2.okey101.v1.Salon"\x94
\vTableFilter
\bsalon_id (	'
status (2.okey101.v1.TableStatus%
rules (\v2.okey101.v1.TableRules
	free_seat (\b
\bbot_seat (\b"f
WatchTablesRequest
	page_size ('
filter (\v2.okey101.v1.TableFilter
\fchanges_only (\b"a
TableListChanges!
tables (\v2.okey101.v1.Table
	table_ids (	
next_page_token (	"\xDA
WatchTablesResponse.
page (\v2.okey101.v1.ListTablesResponseH\0/
	heartbeat (\v2.google.protobuf.TimestampH\0/
\x07changes (\v2.okey101.v1.TableListChangesH\0)
error (\v2.okey101.v1.SessionErrorH\0B
kind"\xAE
QuickPlayRequest

request_id (	
\bsalon_id (	%
rules (\v2.okey101.v1.TableRules
bot_fill_seconds (H\0\x88
partner_player_id (	B
_bot_fill_seconds"5
QuickPlayResponse 
table (\v2.okey101.v1.Table"
GetMySeatRequest"\x83
GetMySeatResponse 
table (\v2.okey101.v1.Table
seat (H\0\x880
\fban_end_time (\v2.google.protobuf.TimestampB\x07
_seat"H
HoldSeatRequest

request_id (	
\btable_id (	
\x07release (\b"4
HoldSeatResponse 
table (\v2.okey101.v1.Table"n
RemovePlayerRequest

request_id (	
\btable_id (	
	player_id (	H\0
\bbot_seat (H\0B\b
target"8
RemovePlayerResponse 
table (\v2.okey101.v1.Table"p
TakeOverSeatRequest

request_id (	
\btable_id (	
seat (H\0\x88
invitation_code (	B\x07
_seat"8
TakeOverSeatResponse 
table (\v2.okey101.v1.Table"\xC2
\rStudioMessage\f
kind (	\f
text (	1
data (\v2#.okey101.v1.StudioMessage.DataEntry
sender_player_id (	\x1B
recipient_player_id (	+
	DataEntry\v
key (	\r
value (	:8"\xF3
\bChatLine

id ("
player (\v2.okey101.v1.Player/
\vcreate_time (\v2.google.protobuf.Timestamp
text (	H\0$
phrase (2.okey101.v1.PhraseH\03
studio_message\x07 (\v2.okey101.v1.StudioMessageH\0
\btable_id (	B	
\x07content"x
SendChatRequest

request_id (	
\btable_id (	
text (	H\0$
phrase (2.okey101.v1.PhraseH\0B	
\x07content"(
SendChatResponse
\fchat_line_id ("O
ReportChatRequest

request_id (	
\btable_id (	
\fchat_line_id ("
ReportChatResponse"\x84
ReportPlayerRequest

request_id (	
	player_id (	$
kind (2.okey101.v1.ReportKind
\x07game_id (	
\x07comment (	"
ReportPlayerResponse":
CancelStartRequest

request_id (	
\btable_id (	"7
CancelStartResponse 
table (\v2.okey101.v1.Table"b
InviteFriendRequest

request_id (	
\btable_id (	
	player_id (	

as_partner (\b"8
InviteFriendResponse 
table (\v2.okey101.v1.Table"R
CancelInvitationRequest

request_id (	
\btable_id (	
	player_id (	"
CancelInvitationResponse"u

Invitation 
table (\v2.okey101.v1.Table#
\x07inviter (\v2.okey101.v1.Player\f
seat (

as_partner (\b"\xBF
\x07MyEvent

id ((
time (\v2.google.protobuf.Timestamp,
seated (\v2.okey101.v1.MyEvent.SeatedH\07
\fgame_started (\v2.okey101.v1.MyEvent.GameStartedH\01
	seat_lost (\v2.okey101.v1.MyEvent.SeatLostH\0.
\x07invited (\v2\x1B.okey101.v1.MyEvent.InvitedH\0"
friend_request_player_id\x07 (	H\0
new_friend_player_id\b (	H\02
rating_changed	 (\v2.okey101.v1.RatingChangeH\0
ended_sign_in_id
 (	H\0
declining_player_id\v (	H\03
studio_message\f (\v2.okey101.v1.StudioMessageH\0
Seated
\btable_id (	0
\vGameStarted
\btable_id (	
\x07game_id (	F
\bSeatLost
\btable_id (	(
cause (2.okey101.v1.SeatLossCause.
\x07Invited
\btable_id (	
	player_id (	B
kind"\x94
\x07MyState"
player (\v2.okey101.v1.Player 
table (\v2.okey101.v1.Table
seat (H\0\x88/
	seat_lost (\v2.okey101.v1.MyEvent.SeatLost0
\fban_end_time (\v2.google.protobuf.Timestamp+
\vinvitations (\v2.okey101.v1.Invitation
rating\x07 (H\x88
	invisible\b (\b,
\vmaintenance	 (\v2.okey101.v1.Maintenance
admitted_salon_ids
 (	
leaver_ban_seconds\v (B\x07
_seatB	
\x07_rating"\x8F
\bMyUpdate"
state (\v2.okey101.v1.MyState#
\x07friends (\v2.okey101.v1.Friend#
events (\v2.okey101.v1.MyEvent
\rlast_event_id ("@
WatchMeRequest\x1B
after_event_id (H\0\x88B
_after_event_id"\x9D
WatchMeResponse&
update (\v2.okey101.v1.MyUpdateH\0/
	heartbeat (\v2.google.protobuf.TimestampH\0)
error (\v2.okey101.v1.SessionErrorH\0B
kind*\x93
\vTableStatus
TABLE_STATUS_UNSPECIFIED\0
TABLE_STATUS_WAITING
TABLE_STATUS_STARTING
TABLE_STATUS_PLAYING
TABLE_STATUS_CLOSED*\x96
\vStartUndone
START_UNDONE_UNSPECIFIED\0
START_UNDONE_ABSENT\x1B
START_UNDONE_BOT_SEATED\x1B
START_UNDONE_TAKEN_BACK
START_UNDONE_MOVED*\xF5
Phrase
PHRASE_UNSPECIFIED\0
\fPHRASE_HELLO
PHRASE_GOOD_LUCK
PHRASE_WELL_PLAYED
\rPHRASE_THANKS
\fPHRASE_SORRY
PHRASE_HURRY_UP
PHRASE_BE_RIGHT_BACK\x07
PHRASE_GOOD_GAME\b
PHRASE_PLAY_AGAIN	
PHRASE_GOODBYE
*o

ReportKind\x1B
REPORT_KIND_UNSPECIFIED\0
REPORT_KIND_CHAT
REPORT_KIND_NAME
REPORT_KIND_CHEATING*\xD7
\rSeatLossCause
\x1BSEAT_LOSS_CAUSE_UNSPECIFIED\0
SEAT_LOSS_CAUSE_LEFT\x1B
SEAT_LOSS_CAUSE_REMOVED
SEAT_LOSS_CAUSE_NO_START
SEAT_LOSS_CAUSE_TABLE_IDLE
SEAT_LOSS_CAUSE_AWAY
SEAT_LOSS_CAUSE_BANNED
SEAT_LOSS_CAUSE_NO_PARTNER\x07
SEAT_LOSS_CAUSE_CANCELLED\b
SEAT_LOSS_CAUSE_GAME_OVER	
SEAT_LOSS_CAUSE_STUDIO
'
#SEAT_LOSS_CAUSE_ADMISSION_WITHDRAWN\v
SEAT_LOSS_CAUSE_MOVED\f
SEAT_LOSS_CAUSE_ABSENT\r 
SEAT_LOSS_CAUSE_START_FAILED2\xDE
\fLobbyServiceN
\vCreateTable.okey101.v1.CreateTableRequest.okey101.v1.CreateTableResponseE
\bGetTable\x1B.okey101.v1.GetTableRequest.okey101.v1.GetTableResponseK

ListTables.okey101.v1.ListTablesRequest.okey101.v1.ListTablesResponseM

WatchTable.okey101.v1.WatchTableRequest.okey101.v1.WatchTableResponse0H
	JoinTable.okey101.v1.JoinTableRequest.okey101.v1.JoinTableResponseK

LeaveTable.okey101.v1.LeaveTableRequest.okey101.v1.LeaveTableResponse?
AddBot.okey101.v1.AddBotRequest.okey101.v1.AddBotResponseH
	StartGame.okey101.v1.StartGameRequest.okey101.v1.StartGameResponseT
\rRevealEntropy .okey101.v1.RevealEntropyRequest!.okey101.v1.RevealEntropyResponseK

ListSalons.okey101.v1.ListSalonsRequest.okey101.v1.ListSalonsResponseP
\vWatchTables.okey101.v1.WatchTablesRequest.okey101.v1.WatchTablesResponse0H
	QuickPlay.okey101.v1.QuickPlayRequest.okey101.v1.QuickPlayResponseH
	GetMySeat.okey101.v1.GetMySeatRequest.okey101.v1.GetMySeatResponseE
\bHoldSeat\x1B.okey101.v1.HoldSeatRequest.okey101.v1.HoldSeatResponseQ
\fRemovePlayer.okey101.v1.RemovePlayerRequest .okey101.v1.RemovePlayerResponseQ
\fTakeOverSeat.okey101.v1.TakeOverSeatRequest .okey101.v1.TakeOverSeatResponseE
\bSendChat\x1B.okey101.v1.SendChatRequest.okey101.v1.SendChatResponseK

ReportChat.okey101.v1.ReportChatRequest.okey101.v1.ReportChatResponseQ
\fReportPlayer.okey101.v1.ReportPlayerRequest .okey101.v1.ReportPlayerResponseN
\vCancelStart.okey101.v1.CancelStartRequest.okey101.v1.CancelStartResponseD
\x07WatchMe.okey101.v1.WatchMeRequest\x1B.okey101.v1.WatchMeResponse0N
\vListMyGames.okey101.v1.ListMyGamesRequest.okey101.v1.ListMyGamesResponseT
\rRequestFriend .okey101.v1.RequestFriendRequest!.okey101.v1.RequestFriendResponseQ
\fAcceptFriend.okey101.v1.AcceptFriendRequest .okey101.v1.AcceptFriendResponseQ
\fRemoveFriend.okey101.v1.RemoveFriendRequest .okey101.v1.RemoveFriendResponseN
\vListFriends.okey101.v1.ListFriendsRequest.okey101.v1.ListFriendsResponseQ
\fSetInvisible.okey101.v1.SetInvisibleRequest .okey101.v1.SetInvisibleResponseQ
\fInviteFriend.okey101.v1.InviteFriendRequest .okey101.v1.InviteFriendResponse]
CancelInvitation#.okey101.v1.CancelInvitationRequest$.okey101.v1.CancelInvitationResponseN
\vBlockPlayer.okey101.v1.BlockPlayerRequest.okey101.v1.BlockPlayerResponseT
\rUnblockPlayer .okey101.v1.UnblockPlayerRequest!.okey101.v1.UnblockPlayerResponsec
ListBlockedPlayers%.okey101.v1.ListBlockedPlayersRequest&.okey101.v1.ListBlockedPlayersResponseZ
GetServerStatus".okey101.v1.GetServerStatusRequest#.okey101.v1.GetServerStatusResponseBQ

okey101.v1B
LobbyProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`),[o0,te,Pn,hn,es,ts,Xe,c0,Ln]);var Nc=I(Ze,2),w0=P(Nc),Oc=I(Ze,3),oe=P(Oc);var fo="okey101.";var Je=class{storage;unsaved=new Map;constructor(t){this.storage=t}load(t){let n=this.unsaved.get(t)??this.storage?.getItem(fo+t)??"null";if(typeof n!="string")throw new TypeError("the storage is asynchronous: wrap it with `preloadStorage`");try{return JSON.parse(n)??void 0}catch{return}}save(t,n){let u=JSON.stringify(n??null);try{n===void 0?this.storage?.removeItem(fo+t):this.storage?.setItem(fo+t,u),this.storage||n===void 0?this.unsaved.delete(t):this.unsaved.set(t,u)}catch{this.unsaved.set(t,u)}}isSaved(t){return!this.unsaved.has(t)}};var wc=["ExportPlayer","RunSweep","VoidPlayerGames"];function ns(e,t){let n={};for(let u of e.methods)u.methodKind==="unary"&&(n[u.localName]=(o={},r)=>{let s=wc.includes(u.name)?6e5:1e3*(o.waitSeconds??0),i=t.timeoutMs+s;return t.call(u,o,{timeoutMs:i,...r})});return n}var ae="F",re=["R","B","Y","K"],hh=new Map([["lay","lay KIND TILES[, KIND TILES]..."],["add","add MELD TILE [low|high]"],["swap","swap MELD TILE"],["discard","discard TILE"],...["draw","take","return","collect"].map(e=>[e,`${e} alone`])]),_h=new Map(Object.entries({run:je.RUN,group:je.GROUP,pair:je.PAIR})),gh=new Map(Object.entries({low:lo.LOW,high:lo.HIGH}));var Ac=e=>JSON.stringify(e.trim().slice(0,40));function j(e){return e&&(e.falseOkey?ae:`${re[e.colour-1]}${e.number}`)}var A0=e=>e.map(t=>j(t));function Dn(e){let[t,n="",u]=/^(?:F|([RBYK])(1[0-3]|[1-9]))$/.exec(e.trim().toUpperCase())??[];if(!t)throw new wt(`unknown tile ${Ac(e)}: write R, B, Y or K with 1 to 13, or F`);return u?K(io,{colour:re.join("").indexOf(n)+1,number:Number(u)}):K(io,{falseOkey:!0})}var yo=w(L(`
okey101/v1/evidence.proto
okey101.v1"\xAB
\bEvidence&
kind (2.okey101.v1.EvidenceKind
other_player_ids (	\r
count (\r
total (
\bexpected (\r
score (
\bgame_ids\x07 (	\f
text\b (	"\xB4
	Suspicion
	player_id (	\r
score (
listed (\b&
\bevidence (\v2.okey101.v1.Evidence
group_player_ids (	3
first_game_time (\v2.google.protobuf.Timestamp*\xF9
\fEvidenceKind
EVIDENCE_KIND_UNSPECIFIED\0#
EVIDENCE_KIND_FREQUENT_MEETINGS!
EVIDENCE_KIND_ONE_WAY_RESULTS
EVIDENCE_KIND_FEEDING#
EVIDENCE_KIND_NEW_ACCOUNTS_LOSE 
EVIDENCE_KIND_JOINT_DROPOUTS 
EVIDENCE_KIND_SHARED_ADDRESSBT

okey101.v1B\rEvidenceProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`),[o0]);var Ic=I(yo,0),Ee=P(Ic);var us=w(L(`
okey101/v1/figures.proto
okey101.v1"\xB5
\vGameFigures\r
games (
quick_play_games (
public_table_games (\x1B
private_table_games (
reserved_table_games (
\vrated_games (
\fstaked_games\x07 (
games_with_bots\b (

left_games	 (
matched_players
 (\x1B
median_wait_seconds\v (
p90_wait_seconds\f ("J
\fSalonFigures
\bsalon_id (	(
\x07figures (\v2.okey101.v1.GameFigures"\xDB

DayFigures\f
date (	
active_players (
\vnew_players (!
active_after_one_day (H\0\x88$
active_after_seven_days (H\x88%
active_after_thirty_days (H\x88&
total\x07 (\v2.okey101.v1.GameFigures(
salons\b (\v2.okey101.v1.SalonFiguresB
_active_after_one_dayB
_active_after_seven_daysB\x1B
_active_after_thirty_days";
ListFiguresRequest
	page_size (

page_token (	"T
ListFiguresResponse$
days (\v2.okey101.v1.DayFigures
next_page_token (	"=
ExportFiguresRequest
	day_count (

semicolons (\b"$
ExportFiguresResponse\v
csv (	BS

okey101.v1B\fFiguresProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`));var bo=w(L(`
okey101/v1/salons.proto
okey101.v1"\xAE
SalonDefinition

id (	\f
name (	%
rules (\v2.okey101.v1.TableRules

min_rating (H\0\x88

max_rating (H\x88
\vstudio_only (\b
	admission\x07 (\b
locked\b (	
bots	 (\bH\x88
\vsubstitutes
 (\bH\x88\x1B
private_tables\v (\bH\x88!
rated_private_tables\f (\bH\x88
closed\r (\b
\bposition (B\r
\v_min_ratingB\r
\v_max_ratingB\x07
_botsB
\f_substitutesB
_private_tablesB
_rated_private_tables"w
\vStudioSalon/

definition (\v2\x1B.okey101.v1.SalonDefinition
\rfrom_settings (\b 
salon (\v2.okey101.v1.Salon"
ListStudioSalonsRequest"C
ListStudioSalonsResponse'
salons (\v2.okey101.v1.StudioSalon"p
SetSalonRequest

request_id (	*
salon (\v2\x1B.okey101.v1.SalonDefinition
reason (	\r
actor (	":
SetSalonResponse&
salon (\v2.okey101.v1.StudioSalonBR

okey101.v1B\vSalonsProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`),[Ze,c0]),ho=B(bo,0);var K0=w(L(`
okey101/v1/studio.proto
okey101.v1"3
	PlayerRef
	player_id (	
\vexternal_id (	"H
\bSanction
reason (	,
\bend_time (\v2.google.protobuf.Timestamp"\xA6
\fStudioPlayer"
player (\v2.okey101.v1.Player
\vexternal_id (	8
\bmetadata (\v2&.okey101.v1.StudioPlayer.MetadataEntry!
ban (\v2.okey101.v1.Sanction"
mute (\v2.okey101.v1.Sanction7
leaver_ban_end_time (\v2.google.protobuf.Timestamp$
\x07profile\x07 (\v2.okey101.v1.Profile
\btable_id\b (	
seat	 (H\0\x88
\x07game_id
 (	/
\vcreate_time\v (\v2.google.protobuf.Timestamp.

erase_time\f (\v2.google.protobuf.Timestamp,
\fformer_names\r (\v2.okey101.v1.FormerName/
\rMetadataEntry\v
key (	\r
value (	:8B\x07
_seat"\\

FormerName\f
name (	,
\bend_time (\v2.google.protobuf.Timestamp

taken_away (\b"\xE6
SignInPlayerRequest

request_id (	
\vexternal_id (	\f
name (	

avatar_url (	H\0\x88?
\bmetadata (\v2-.okey101.v1.SignInPlayerRequest.MetadataEntry/
\rMetadataEntry\v
key (	\r
value (	:8B\r
\v_avatar_url"\xB2
SignInPlayerResponse"
player (\v2.okey101.v1.Player
\faccess_token (	/
\vexpire_time (\v2.google.protobuf.Timestamp
\rrefresh_token (	
lifetime_seconds ("9
GetPlayerRequest%
player (\v2.okey101.v1.PlayerRef"=
GetPlayerResponse(
player (\v2.okey101.v1.StudioPlayer"n
\fReservedSeat'
player (\v2.okey101.v1.PlayerRefH\0)
	bot_level (2.okey101.v1.BotLevelH\0B

\boccupant"\x8C
CreateReservedTableRequest

request_id (	
	reference (	'
seats (\v2.okey101.v1.ReservedSeat
\bsalon_id (	%
rules (\v2.okey101.v1.TableRules
\rstart_seconds (/
no_show_bot_level\x07 (2.okey101.v1.BotLevel
unseat\b (\b\r
actor	 (	"/
\x1BCreateReservedTableResponse
\btable_id (	"a
CancelReservedTableRequest

request_id (	
\btable_id (	
reason (	\r
actor (	"
\x1BCancelReservedTableResponse"\xDB
\vSeatSummary%
player (\v2.okey101.v1.PlayerRef'
	bot_level (2.okey101.v1.BotLevel.
starting_player (\v2.okey101.v1.PlayerRef

substitute (\b\f
away (\b
\x07penalty (\r
place\x07 (

unattended\b (\b
\bdiscards	 (
taken_discards
 (0
\fdropout_time\v (\v2.google.protobuf.Timestamp
dropped_out_losing\f (\b"\xFD
\vGameSummary
\x07game_id (	
\btable_id (	
	reference (	
\bsalon_id (	%
rules (\v2.okey101.v1.TableRules\r
rated (\b&
status\x07 (2.okey101.v1.GameStatus&
seats\b (\v2.okey101.v1.SeatSummary.

start_time	 (\v2.google.protobuf.Timestamp,
\bend_time
 (\v2.google.protobuf.Timestamp+
\vabort_cause\v (2.okey101.v1.AbortCause,
\rcalled_off_by\f (\v2.okey101.v1.PlayerRef1
unrated_reason\r (2.okey101.v1.UnratedReason
	matchmade (\b
counts_for_season (\b)

admissions (\v2.okey101.v1.Admission'
\bno_shows (\v2.okey101.v1.PlayerRef
voided (\b"
kind (2.okey101.v1.GameKind"\xDE
\vStudioEvent

id ((
time (\v2.google.protobuf.Timestamp
\btable_id (	
\x07game_id (	
	reference (	/
\fgame_started (\v2.okey101.v1.GameSummaryH\0:
\vplayer_away\x07 (\v2#.okey101.v1.StudioEvent.SeatChangedH\0:
\vplayer_left\b (\v2#.okey101.v1.StudioEvent.SeatChangedH\0@
substitute_seated	 (\v2#.okey101.v1.StudioEvent.SeatChangedH\0-

game_ended
 (\v2.okey101.v1.GameSummaryH\0A
table_cancelled\v (\v2&.okey101.v1.StudioEvent.TableCancelledH\0?
rating_changed\f (\v2%.okey101.v1.StudioEvent.RatingChangedH\0=
\rchat_reported\r (\v2$.okey101.v1.StudioEvent.ChatReportedH\0A
player_reported (\v2&.okey101.v1.StudioEvent.PlayerReportedH\09

seat_taken (\v2#.okey101.v1.StudioEvent.SeatChangedH\09

seat_freed (\v2#.okey101.v1.StudioEvent.SeatChangedH\0?
player_invited (\v2%.okey101.v1.StudioEvent.PlayerInvitedH\0;
\fturn_waiting (\v2#.okey101.v1.StudioEvent.TurnWaitingH\0B
player_disconnected (\v2#.okey101.v1.StudioEvent.SeatChangedH\0A
player_reconnected (\v2#.okey101.v1.StudioEvent.SeatChangedH\09
\vround_ended (\v2".okey101.v1.StudioEvent.RoundEndedH\0B
line_up_repeated (\v2&.okey101.v1.StudioEvent.LineUpRepeatedH\03
admission_released (\v2.okey101.v1.AdmissionH\0*
\fseason_ended (\v2.okey101.v1.SeasonH\0/
player_deleted (\v2.okey101.v1.PlayerRefH\0E
database_restored (\v2(.okey101.v1.StudioEvent.DatabaseRestoredH\0;
\rplayer_banned\x1B (\v2".okey101.v1.StudioEvent.SanctionedH\00
player_unbanned (\v2.okey101.v1.PlayerRefH\0:
\fplayer_muted (\v2".okey101.v1.StudioEvent.SanctionedH\0/
player_unmuted (\v2.okey101.v1.PlayerRefH\0?
account_closed (\v2%.okey101.v1.StudioEvent.AccountClosedH\01
account_reopened  (\v2.okey101.v1.PlayerRefH\0.
\vgame_voided! (\v2.okey101.v1.GameSummaryH\0,
season_changed" (\v2.okey101.v1.SeasonH\0\x9B
\vSeatChanged\f
seat (%
player (\v2.okey101.v1.PlayerRef\x1B
admission_reference (	(
cause (2.okey101.v1.SeatLossCause
\bsequence (\x86
\vTurnWaiting\f
seat (%
player (\v2.okey101.v1.PlayerRef
\fround_number (,
\bdeadline (\v2.google.protobuf.Timestampw

RoundEnded'
result (\v2.okey101.v1.RoundResult&
\x07players (\v2.okey101.v1.PlayerRef
unattended_seats (
DatabaseRestoredl
\rPlayerInvited%
player (\v2.okey101.v1.PlayerRef&
\x07inviter (\v2.okey101.v1.PlayerRef\f
seat (8
LineUpRepeated&
\x07players (\v2.okey101.v1.PlayerRef\x90
TableCancelled'
cause (2.okey101.v1.Cancellation&
\x07players (\v2.okey101.v1.PlayerRef-
absent_players (\v2.okey101.v1.PlayerRefq
\rRatingChanged%
player (\v2.okey101.v1.PlayerRef(
change (\v2.okey101.v1.RatingChange
\x07version (q
\fChatReported
	report_id (%
player (\v2.okey101.v1.PlayerRef'
\breporter (\v2.okey101.v1.PlayerRef\x99
PlayerReported
	report_id (%
player (\v2.okey101.v1.PlayerRef'
\breporter (\v2.okey101.v1.PlayerRef$
kind (2.okey101.v1.ReportKinda

Sanctioned%
player (\v2.okey101.v1.PlayerRef,
\bend_time (\v2.google.protobuf.Timestampf
\rAccountClosed%
player (\v2.okey101.v1.PlayerRef.

erase_time (\v2.google.protobuf.TimestampB
kind"k
ListEventsRequest
cursor (H\0\x88
	page_size (\r
kinds (	
\fwait_seconds (B	
\x07_cursor"R
ListEventsResponse'
events (\v2.okey101.v1.StudioEvent
\vnext_cursor ("C
WatchEventsRequest
cursor (H\0\x88\r
kinds (	B	
\x07_cursor"\xA3
WatchEventsResponse(
event (\v2.okey101.v1.StudioEventH\0/
	heartbeat (\v2.google.protobuf.TimestampH\0)
error (\v2.okey101.v1.SessionErrorH\0B
kind"\xD9

ChatReport

id (/
\vcreate_time (\v2.google.protobuf.Timestamp
\btable_id (	%
player (\v2.okey101.v1.PlayerRef'
\breporter (\v2.okey101.v1.PlayerRef"
line (\v2.okey101.v1.ChatLine%
\x07context\x07 (\v2.okey101.v1.ChatLine$
kind\b (2.okey101.v1.ReportKind\f
name	 (	
\x07game_id
 (	
\x07comment\v (	(
status\f (2.okey101.v1.ReportStatus\r
owner\r (	*

resolution (2.okey101.v1.Resolution&
\rresolving_act (\v2.okey101.v1.Act"~
ClaimReportRequest

request_id (	
	report_id (
\x07release (\b
	take_over (\b
reason (	\r
actor (	"=
ClaimReportResponse&
report (\v2.okey101.v1.ChatReport"\x88
ResolveReportRequest

request_id (	
	report_id (*

resolution (2.okey101.v1.Resolution
reason (	\r
actor (	"?
ResolveReportResponse&
report (\v2.okey101.v1.ChatReport"%
GetReportRequest
	report_id (";
GetReportResponse&
report (\v2.okey101.v1.ChatReport"\xC8
ListReportsRequest
	page_size (

page_token (	%
player (\v2.okey101.v1.PlayerRef(
status (2.okey101.v1.ReportStatus$
kind (2.okey101.v1.ReportKind
\foldest_first (\b"k
ListReportsResponse'
\x07reports (\v2.okey101.v1.ChatReport
next_page_token (	

open_count ("\x9B
MutePlayerRequest

request_id (	%
player (\v2.okey101.v1.PlayerRef
reason (	\r
actor (	,
\bend_time (\v2.google.protobuf.Timestamp"
MutePlayerResponse"o
UnmutePlayerRequest

request_id (	%
player (\v2.okey101.v1.PlayerRef
reason (	\r
actor (	"
UnmutePlayerResponse"\x9A
BanPlayerRequest

request_id (	%
player (\v2.okey101.v1.PlayerRef
reason (	\r
actor (	,
\bend_time (\v2.google.protobuf.Timestamp"
BanPlayerResponse"\x87
UnbanPlayerRequest

request_id (	%
player (\v2.okey101.v1.PlayerRef
reason (	\r
actor (	
only_leaver_ban (\b"
UnbanPlayerResponse"\x84
ListGamesRequest
	page_size (

page_token (	
\x07running (\b%
player (\v2.okey101.v1.PlayerRef
	reference (	"T
ListGamesResponse&
games (\v2.okey101.v1.GameSummary
next_page_token (	"T
EndGameRequest

request_id (	
\x07game_id (	
reason (	\r
actor (	"8
EndGameResponse%
game (\v2.okey101.v1.GameSummary"U
RunSweepRequest

request_id (	
\x07dry_run (\b
reason (	\r
actor (	"S
RunSweepResponse
\fstrike_count ()
\x07strikes (\v2.okey101.v1.RatingChange"\xCA
Act

id (/
\vcreate_time (\v2.google.protobuf.Timestamp!
kind (2.okey101.v1.ActKind\r
actor (	
reason (	%
player (\v2.okey101.v1.PlayerRef
\btable_id\x07 (	
\x07game_id\b (	,
\bend_time	 (\v2.google.protobuf.Timestamp
\fstrike_count
 (H\0\x88
detail\v (	
\bkey_name\f (	B
\r_strike_count"\x8A
ListActsRequest
	page_size (

page_token (	%
player (\v2.okey101.v1.PlayerRef
skip_admissions (\b
\bkey_name (	"J
ListActsResponse
acts (\v2.okey101.v1.Act
next_page_token (	"\xBC
	Admission

id (%
player (\v2.okey101.v1.PlayerRef
\bsalon_id (	
	reference (	/
\vexpire_time (\v2.google.protobuf.Timestamp)
state (2.okey101.v1.AdmissionState
\btable_id\x07 (	
\x07game_id\b (	*

settlement	 (2.okey101.v1.Settlement,
\bend_time
 (\v2.google.protobuf.Timestamp"(
GetAdmissionRequest
	reference (	"@
GetAdmissionResponse(
	admission (\v2.okey101.v1.Admission"\xC4
AdmitPlayerRequest

request_id (	%
player (\v2.okey101.v1.PlayerRef
\bsalon_id (	
	reference (	/
\vexpire_time (\v2.google.protobuf.Timestamp
reason (	\r
actor\x07 (	"?
AdmitPlayerResponse(
	admission (\v2.okey101.v1.Admission"c
WithdrawAdmissionRequest

request_id (	
\fadmission_id (
reason (	\r
actor (	"E
WithdrawAdmissionResponse(
	admission (\v2.okey101.v1.Admission"\x8E
ListAdmissionsRequest
	page_size (

page_token (	%
player (\v2.okey101.v1.PlayerRef
\bsalon_id (	
\rinclude_ended (\b"\\
ListAdmissionsResponse)

admissions (\v2.okey101.v1.Admission
next_page_token (	"o
UnseatPlayerRequest

request_id (	%
player (\v2.okey101.v1.PlayerRef
reason (	\r
actor (	"
UnseatPlayerResponse"p
ListPlayersRequest
	page_size (

page_token (	
	name_part (	\f
name (	

player_ids (	"F
\vFoundPlayer"
player (\v2.okey101.v1.Player
\vexternal_id (	"X
ListPlayersResponse(
\x07players (\v2.okey101.v1.FoundPlayer
next_page_token (	"h
ListPlayerHistoryRequest
	page_size (

page_token (	%
player (\v2.okey101.v1.PlayerRef"U
\vHistoryLine(
change (\v2.okey101.v1.RatingChange
act (\v2.okey101.v1.Act"\\
ListPlayerHistoryResponse&
lines (\v2.okey101.v1.HistoryLine
next_page_token (	"'
GetGameRecordRequest
\x07game_id (	"'
GetGameRecordResponse
record (	"V
ListSeasonStandingsRequest
	page_size (

page_token (	
	season_id ("x
PlayerStanding%
player (\v2.okey101.v1.PlayerRef,
\bstanding (\v2.okey101.v1.SeasonStanding
	suspected (\b"\x89
\x1BListSeasonStandingsResponse-
	standings (\v2.okey101.v1.PlayerStanding
next_page_token (	"
season (\v2.okey101.v1.Season"}
RenamePlayerRequest

request_id (	%
player (\v2.okey101.v1.PlayerRef\f
name (	
reason (	\r
actor (	"@
RenamePlayerResponse(
player (\v2.okey101.v1.StudioPlayer"n
LinkPlayerRequest

request_id (	
	player_id (	
\vexternal_id (	
reason (	\r
actor (	">
LinkPlayerResponse(
player (\v2.okey101.v1.StudioPlayer"\x80
CorrectRatingRequest

request_id (	%
player (\v2.okey101.v1.PlayerRef
points (
reason (	\r
actor (	"A
CorrectRatingResponse(
player (\v2.okey101.v1.StudioPlayer"U
VoidGameRequest

request_id (	
\x07game_id (	
reason (	\r
actor (	"9
VoidGameResponse%
game (\v2.okey101.v1.GameSummary"o
ExportPlayerRequest

request_id (	%
player (\v2.okey101.v1.PlayerRef
reason (	\r
actor (	"(
ExportPlayerResponse
\bdocument (	"r
CreateResetCodeRequest

request_id (	%
player (\v2.okey101.v1.PlayerRef
reason (	\r
actor (	"^
CreateResetCodeResponse

reset_code (	/
\vexpire_time (\v2.google.protobuf.Timestamp"p
SignOutPlayerRequest

request_id (	%
player (\v2.okey101.v1.PlayerRef
reason (	\r
actor (	"
SignOutPlayerResponse"o
DeletePlayerRequest

request_id (	%
player (\v2.okey101.v1.PlayerRef
reason (	\r
actor (	"
DeletePlayerResponse"
GetMaintenanceRequest"B
GetMaintenanceResponse(
status (\v2.okey101.v1.ServerStatus"d
Notice,
texts (\v2.okey101.v1.Notice.TextsEntry,

TextsEntry\v
key (	\r
value (	:8"\xDA
SetMaintenanceRequest

request_id (	"
notice (\v2.okey101.v1.Notice
new_games_paused (\bH\0\x88
min_client_version (	H\x88
reason (	\r
actor (	B
_new_games_pausedB
_min_client_version"B
SetMaintenanceResponse(
status (\v2.okey101.v1.ServerStatus"\xE1
SetPlayerFieldsRequest

request_id (	%
player (\v2.okey101.v1.PlayerRef>
fields (\v2..okey101.v1.SetPlayerFieldsRequest.FieldsEntry
reason (	\r
actor (	-
\vFieldsEntry\v
key (	\r
value (	:8"=
SetPlayerFieldsResponse"
player (\v2.okey101.v1.Player"\xCA
SetSalonFieldsRequest

request_id (	
\bsalon_id (	=
fields (\v2-.okey101.v1.SetSalonFieldsRequest.FieldsEntry
reason (	\r
actor (	-
\vFieldsEntry\v
key (	\r
value (	:8":
SetSalonFieldsResponse 
salon (\v2.okey101.v1.Salon"\x89
SendMessageRequest

request_id (	
\btable_id (	%
player (\v2.okey101.v1.PlayerRef%
sender (\v2.okey101.v1.PlayerRef\f
kind (	\f
text (	6
data\x07 (\v2(.okey101.v1.SendMessageRequest.DataEntry+
	DataEntry\v
key (	\r
value (	:8"&
SendMessageResponse
\x07blocked (\b"\xA4
Key

id (\f
name (	!
role (2.okey101.v1.KeyRole/
\vcreate_time (\v2.google.protobuf.Timestamp/
\vrevoke_time (\v2.google.protobuf.Timestamp"v
CreateKeyRequest

request_id (	\f
name (	!
role (2.okey101.v1.KeyRole
reason (	\r
actor (	"A
CreateKeyResponse
key (\v2.okey101.v1.Key
secret (	"8
ListKeysRequest
	page_size (

page_token (	"J
ListKeysResponse
keys (\v2.okey101.v1.Key
next_page_token (	"U
RevokeKeyRequest

request_id (	
key_id (
reason (	\r
actor (	"1
RevokeKeyResponse
key (\v2.okey101.v1.Key"
GetOwnKeyRequest"1
GetOwnKeyResponse
key (\v2.okey101.v1.Key"(
GetGameSummaryRequest
\x07game_id (	"?
GetGameSummaryResponse%
game (\v2.okey101.v1.GameSummary"&
GetEndedGameRequest
\x07game_id (	"d
GetEndedGameResponse"
view (\v2.okey101.v1.GameView(
\x07results (\v2.okey101.v1.RoundResult"d
ListPositionsRequest
	page_size (

page_token (	
\x07game_id (	
\fround_number ("Y
ListPositionsResponse'
	positions (\v2.okey101.v1.Position
next_page_token (	"A
ListStudioSeasonsRequest
	page_size (

page_token (	"Y
ListStudioSeasonsResponse#
\x07seasons (\v2.okey101.v1.Season
next_page_token (	">
ListSuspicionsRequest
	page_size (

page_token (	"\\
ListSuspicionsResponse)

suspicions (\v2.okey101.v1.Suspicion
next_page_token (	"<
GetSuspicionRequest%
player (\v2.okey101.v1.PlayerRef"g
GetSuspicionResponse(
	suspicion (\v2.okey101.v1.Suspicion%
helped (\v2.okey101.v1.Suspicion"s
DismissSuspicionRequest

request_id (	%
player (\v2.okey101.v1.PlayerRef
reason (	\r
actor (	"
DismissSuspicionResponse"\xA4
PreviewVoidPlayerGamesRequest%
player (\v2.okey101.v1.PlayerRef.

start_time (\v2.google.protobuf.Timestamp,
\bend_time (\v2.google.protobuf.Timestamp"W

PointsBack%
player (\v2.okey101.v1.PlayerRef
points (

game_count ("\xA6
PreviewVoidPlayerGamesResponse

game_count (
staked_game_count ('
\x07players (\v2.okey101.v1.PointsBack,
\bend_time (\v2.google.protobuf.Timestamp"\xD0
VoidPlayerGamesRequest

request_id (	%
player (\v2.okey101.v1.PlayerRef.

start_time (\v2.google.protobuf.Timestamp,
\bend_time (\v2.google.protobuf.Timestamp
reason (	\r
actor (	"-
VoidPlayerGamesResponse

game_count (*\x9E
\fCancellation
CANCELLATION_UNSPECIFIED\0
CANCELLATION_TIMED_OUT
CANCELLATION_PLAYER_LEFT
CANCELLATION_STUDIO
CANCELLATION_SERVER_FAULT*\x96
\bGameKind
GAME_KIND_UNSPECIFIED\0
GAME_KIND_QUICK_PLAY
GAME_KIND_PUBLIC_TABLE\x1B
GAME_KIND_PRIVATE_TABLE
GAME_KIND_RESERVED_TABLE*|
\fReportStatus
REPORT_STATUS_UNSPECIFIED\0
REPORT_STATUS_OPEN
REPORT_STATUS_CLAIMED
REPORT_STATUS_RESOLVED*s

Resolution
RESOLUTION_UNSPECIFIED\0
RESOLUTION_UPHELD
RESOLUTION_DISMISSED
RESOLUTION_DUPLICATE*\xB1
\x07ActKind
ACT_KIND_UNSPECIFIED\0
\rACT_KIND_MUTE
ACT_KIND_UNMUTE
\fACT_KIND_BAN
ACT_KIND_UNBAN
ACT_KIND_END_GAME
ACT_KIND_CANCEL_TABLE
ACT_KIND_SWEEP\x07
ACT_KIND_DRY_SWEEP\b
ACT_KIND_ADMIT	
\x1BACT_KIND_WITHDRAW_ADMISSION

ACT_KIND_UNSEAT\v
ACT_KIND_LIFT_LEAVER_BAN\f
ACT_KIND_RENAME\r
\rACT_KIND_LINK\x1B
ACT_KIND_CORRECT_RATING
ACT_KIND_VOID_GAME
ACT_KIND_EXPORT
ACT_KIND_DELETE
ACT_KIND_SET_MAINTENANCE
ACT_KIND_CREATE_RESET_CODE
ACT_KIND_SIGN_OUT
ACT_KIND_SET_PLAYER_FIELDS
ACT_KIND_SET_SALON_FIELDS
ACT_KIND_CREATE_KEY
ACT_KIND_REVOKE_KEY
ACT_KIND_CLAIM_REPORT\x1B
ACT_KIND_RELEASE_REPORT\x1B\x1B
ACT_KIND_RESOLVE_REPORT
ACT_KIND_SET_SALON
ACT_KIND_DISMISS_SUSPICION
ACT_KIND_VOID_PLAYER_GAMES*\x86
AdmissionState
\x1BADMISSION_STATE_UNSPECIFIED\0
ADMISSION_STATE_OPEN
ADMISSION_STATE_USED\x1B
ADMISSION_STATE_EXPIRED
ADMISSION_STATE_WITHDRAWN!
ADMISSION_STATE_PLAYER_BANNED"
ADMISSION_STATE_PLAYER_DELETED
ADMISSION_STATE_RESTORED\x07*h

Settlement
SETTLEMENT_UNSPECIFIED\0
SETTLEMENT_WON
SETTLEMENT_LOST
SETTLEMENT_REFUND*b
\x07KeyRole
KEY_ROLE_UNSPECIFIED\0
KEY_ROLE_VIEWER
KEY_ROLE_SUPPORT
KEY_ROLE_ADMIN2\xCB%
\rStudioServiceQ
\fSignInPlayer.okey101.v1.SignInPlayerRequest .okey101.v1.SignInPlayerResponseH
	GetPlayer.okey101.v1.GetPlayerRequest.okey101.v1.GetPlayerResponsef
CreateReservedTable&.okey101.v1.CreateReservedTableRequest'.okey101.v1.CreateReservedTableResponsef
CancelReservedTable&.okey101.v1.CancelReservedTableRequest'.okey101.v1.CancelReservedTableResponseK

ListEvents.okey101.v1.ListEventsRequest.okey101.v1.ListEventsResponseP
\vWatchEvents.okey101.v1.WatchEventsRequest.okey101.v1.WatchEventsResponse0H
	GetReport.okey101.v1.GetReportRequest.okey101.v1.GetReportResponseN
\vListReports.okey101.v1.ListReportsRequest.okey101.v1.ListReportsResponseK

MutePlayer.okey101.v1.MutePlayerRequest.okey101.v1.MutePlayerResponseQ
\fUnmutePlayer.okey101.v1.UnmutePlayerRequest .okey101.v1.UnmutePlayerResponseH
	BanPlayer.okey101.v1.BanPlayerRequest.okey101.v1.BanPlayerResponseN
\vUnbanPlayer.okey101.v1.UnbanPlayerRequest.okey101.v1.UnbanPlayerResponseH
	ListGames.okey101.v1.ListGamesRequest.okey101.v1.ListGamesResponseB
\x07EndGame.okey101.v1.EndGameRequest\x1B.okey101.v1.EndGameResponseE
\bRunSweep\x1B.okey101.v1.RunSweepRequest.okey101.v1.RunSweepResponseE
\bListActs\x1B.okey101.v1.ListActsRequest.okey101.v1.ListActsResponseN
\vAdmitPlayer.okey101.v1.AdmitPlayerRequest.okey101.v1.AdmitPlayerResponseQ
\fGetAdmission.okey101.v1.GetAdmissionRequest .okey101.v1.GetAdmissionResponse\`
WithdrawAdmission$.okey101.v1.WithdrawAdmissionRequest%.okey101.v1.WithdrawAdmissionResponseW
ListAdmissions!.okey101.v1.ListAdmissionsRequest".okey101.v1.ListAdmissionsResponseQ
\fUnseatPlayer.okey101.v1.UnseatPlayerRequest .okey101.v1.UnseatPlayerResponseN
\vListPlayers.okey101.v1.ListPlayersRequest.okey101.v1.ListPlayersResponse\`
ListPlayerHistory$.okey101.v1.ListPlayerHistoryRequest%.okey101.v1.ListPlayerHistoryResponseT
\rGetGameRecord .okey101.v1.GetGameRecordRequest!.okey101.v1.GetGameRecordResponsef
ListSeasonStandings&.okey101.v1.ListSeasonStandingsRequest'.okey101.v1.ListSeasonStandingsResponseQ
\fRenamePlayer.okey101.v1.RenamePlayerRequest .okey101.v1.RenamePlayerResponseK

LinkPlayer.okey101.v1.LinkPlayerRequest.okey101.v1.LinkPlayerResponseT
\rCorrectRating .okey101.v1.CorrectRatingRequest!.okey101.v1.CorrectRatingResponseE
\bVoidGame\x1B.okey101.v1.VoidGameRequest.okey101.v1.VoidGameResponseQ
\fExportPlayer.okey101.v1.ExportPlayerRequest .okey101.v1.ExportPlayerResponseZ
CreateResetCode".okey101.v1.CreateResetCodeRequest#.okey101.v1.CreateResetCodeResponseT
\rSignOutPlayer .okey101.v1.SignOutPlayerRequest!.okey101.v1.SignOutPlayerResponseQ
\fDeletePlayer.okey101.v1.DeletePlayerRequest .okey101.v1.DeletePlayerResponseW
GetMaintenance!.okey101.v1.GetMaintenanceRequest".okey101.v1.GetMaintenanceResponseW
SetMaintenance!.okey101.v1.SetMaintenanceRequest".okey101.v1.SetMaintenanceResponseZ
SetPlayerFields".okey101.v1.SetPlayerFieldsRequest#.okey101.v1.SetPlayerFieldsResponseW
SetSalonFields!.okey101.v1.SetSalonFieldsRequest".okey101.v1.SetSalonFieldsResponseN
\vSendMessage.okey101.v1.SendMessageRequest.okey101.v1.SendMessageResponseH
	CreateKey.okey101.v1.CreateKeyRequest.okey101.v1.CreateKeyResponseE
\bListKeys\x1B.okey101.v1.ListKeysRequest.okey101.v1.ListKeysResponseH
	RevokeKey.okey101.v1.RevokeKeyRequest.okey101.v1.RevokeKeyResponseH
	GetOwnKey.okey101.v1.GetOwnKeyRequest.okey101.v1.GetOwnKeyResponseN
\vClaimReport.okey101.v1.ClaimReportRequest.okey101.v1.ClaimReportResponseT
\rResolveReport .okey101.v1.ResolveReportRequest!.okey101.v1.ResolveReportResponseW
GetGameSummary!.okey101.v1.GetGameSummaryRequest".okey101.v1.GetGameSummaryResponseQ
\fGetEndedGame.okey101.v1.GetEndedGameRequest .okey101.v1.GetEndedGameResponseT
\rListPositions .okey101.v1.ListPositionsRequest!.okey101.v1.ListPositionsResponse\`
ListStudioSeasons$.okey101.v1.ListStudioSeasonsRequest%.okey101.v1.ListStudioSeasonsResponse]
ListStudioSalons#.okey101.v1.ListStudioSalonsRequest$.okey101.v1.ListStudioSalonsResponseE
\bSetSalon\x1B.okey101.v1.SetSalonRequest.okey101.v1.SetSalonResponseN
\vListFigures.okey101.v1.ListFiguresRequest.okey101.v1.ListFiguresResponseT
\rExportFigures .okey101.v1.ExportFiguresRequest!.okey101.v1.ExportFiguresResponseW
ListSuspicions!.okey101.v1.ListSuspicionsRequest".okey101.v1.ListSuspicionsResponseQ
\fGetSuspicion.okey101.v1.GetSuspicionRequest .okey101.v1.GetSuspicionResponse]
DismissSuspicion#.okey101.v1.DismissSuspicionRequest$.okey101.v1.DismissSuspicionResponseo
PreviewVoidPlayerGames).okey101.v1.PreviewVoidPlayerGamesRequest*.okey101.v1.PreviewVoidPlayerGamesResponseZ
VoidPlayerGames".okey101.v1.VoidPlayerGamesRequest#.okey101.v1.VoidPlayerGamesResponseBR

okey101.v1B\vStudioProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`),[o0,te,Pn,yo,us,M0,Ze,Xe,y0,c0,bo,Ln]);var os=B(K0,46);var Pc=I(K0,1),et=P(Pc),Lc=I(K0,2),V0=P(Lc),Dc=I(K0,3),Cn=P(Dc),Cc=I(K0,4),T=P(Cc),Mc=I(K0,5),Te=P(Mc),Gc=I(K0,6),b0=P(Gc),Fc=I(K0,7),X=P(Fc),as=$e(K0,0);var tt=class{admissions;cursor;constructor(t,n){this.admissions=t,this.cursor=n}payouts(t){let n=new Map,u=[],o=0;for(let{reference:r,settlement:s}of this.admissions){let i=t.get(r);i===void 0||n.has(r)||(n.set(r,s===b0.REFUND?i:0),s!==b0.REFUND&&(o+=i),s===b0.WON&&u.push(r))}for(let[r,s]of u.entries())n.set(s,Math.floor(o/u.length)+ +(r<o%u.length));return n}};var Uc=20,qc=["game_ended","admission_released","database_restored"],Hc=class{constructor(e){Object.assign(this,ns(as,e))}},Dt=class extends Hc{connection;constructor(t,n){let u=n?.key?.trim()??"";if(!/^[ -~]+$/.test(u))throw new TypeError("a studio key is one line of printable ASCII");let o=new wn(t,n,{actor:n.actor});o.credentials={token:u},super(o),this.connection=o}close(){this.connection.close()}events(t={}){return _o(this.readFeed(t,!1))}watchEvents(t={}){return _o(this.readFeed(t,!0))}settlements(t){return _o(this.settle(t))}async*settle({after:t,held:n,wait:u=!0,signal:o}){let r=t;for(let s=t===void 0;;s=!0){if(s){for(let i of[...await n()]){let c=await this.settledWith(i,this.loopOptions(u,o));c.length>0&&(yield new tt(c,r))}t!==r&&(yield new tt([],t)),r=t}try{for await(let{id:i,kind:c}of this.readFeed({after:t,kinds:qc,signal:o},u)){if(t=i,c.case!=="gameEnded"&&c.case!=="admissionReleased")break;r=i,yield new tt(c.case==="gameEnded"?c.value.admissions:[c.value],i)}if(t===r)return}catch(i){if(!ee(i,"CURSOR_TOO_OLD","CURSOR_UNKNOWN"))throw i;t=BigInt(i.figures.oldest_cursor??i.figures.last_id??0)}}}async*readFeed({after:t,kinds:n,signal:u},o){let r={kinds:n,pageSize:100,waitSeconds:o?Uc:0};for(let s=t;;){let i=await this.listEvents({...r,cursor:s},this.loopOptions(o,u));if(i.events.length===0&&!o)return;yield*i.events,s=i.nextCursor}}async settledWith(t,n){let u=await this.getAdmission({reference:t},n).then(r=>r.admission,r=>{if(!(r instanceof C0&&r.reason==="ADMISSION_NOT_FOUND"))throw r;return K(os,{reference:t,settlement:b0.REFUND})});if(!u?.settlement)return[];if(!u.gameId)return[u];let o=r=>this.listGames(r,n);for await(let{games:r}of H0(o,{reference:t})){let s=r.find(({gameId:i})=>i===u.gameId);if(s)return s.admissions}return[u]}loopOptions(t,n){return{signal:n,retryForMs:t?this.connection.resumeForMs:void 0}}};async function*_o(e){try{yield*e}catch(t){if(!(t instanceof Se))throw t}}var Hn,D,cs,vo,se,rs,ds,ms,go,Gn,Ct,ps,Ro,So,ko,Vc,Bn={},Un=[],Yc=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,Kn=Array.isArray;function Y0(e,t){for(var n in t)e[n]=t[n];return e}function Eo(e){e&&e.parentNode&&e.parentNode.removeChild(e)}function To(e,t,n){var u,o,r,s={};for(r in t)r=="key"?u=t[r]:r=="ref"?o=t[r]:s[r]=t[r];if(arguments.length>2&&(s.children=arguments.length>3?Hn.call(arguments,2):n),typeof e=="function"&&e.defaultProps!=null)for(r in e.defaultProps)s[r]===void 0&&(s[r]=e.defaultProps[r]);return Fn(e,s,u,o,null)}function Fn(e,t,n,u,o){var r={type:e,props:t,key:n,ref:u,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:o??++cs,__i:-1,__u:0};return o==null&&D.vnode!=null&&D.vnode(r),r}function S(e){return e.children}function nt(e,t){this.props=e,this.context=t}function xe(e,t){if(t==null)return e.__?xe(e.__,e.__i+1):null;for(var n;t<e.__k.length;t++)if((n=e.__k[t])!=null&&n.__e!=null)return n.__e;return typeof e.type=="function"?xe(e):null}function Wc(e){if(e.__P&&e.__d){var t=e.__v,n=t.__e,u=[],o=[],r=Y0({},t);r.__v=t.__v+1,D.vnode&&D.vnode(r),xo(e.__P,r,t,e.__n,e.__P.namespaceURI,32&t.__u?[n]:null,u,n??xe(t),!!(32&t.__u),o),r.__v=t.__v,r.__.__k[r.__i]=r,_s(u,r,o),t.__e=t.__=null,r.__e!=n&&fs(r)}}function fs(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),fs(e)}function ss(e){(!e.__d&&(e.__d=!0)&&se.push(e)&&!qn.__r++||rs!=D.debounceRendering)&&((rs=D.debounceRendering)||ds)(qn)}function qn(){try{for(var e,t=1;se.length;)se.length>t&&se.sort(ms),e=se.shift(),t=se.length,Wc(e)}finally{se.length=qn.__r=0}}function ys(e,t,n,u,o,r,s,i,c,l,m){var y,d,h,_,k,v,N=u&&u.__k||Un,O=t.length;for(c=$c(n,t,N,c,O),y=0;y<O;y++)(h=n.__k[y])!=null&&(d=h.__i!=-1&&N[h.__i]||Bn,h.__i=y,v=xo(e,h,d,o,r,s,i,c,l,m),_=h.__e,h.ref&&d.ref!=h.ref&&(d.ref&&No(d.ref,null,h),m.push(h.ref,h.__c||_,h)),k==null&&_!=null&&(k=_),4&h.__u?(c=bs(h,c,e),d.__e&&(d.__e=null)):typeof h.type=="function"&&v!==void 0?c=v:_&&(c=_.nextSibling),h.__u&=-7);return n.__e=k,c}function $c(e,t,n,u,o){var r,s,i,c,l,m=n.length,y=m,d=0;for(e.__k=new Array(o),r=0;r<o;r++)(s=t[r])!=null&&typeof s!="boolean"&&typeof s!="function"?(typeof s=="string"||typeof s=="number"||typeof s=="bigint"||s.constructor==String?s=e.__k[r]=Fn(null,s,null,null,null):Kn(s)?s=e.__k[r]=Fn(S,{children:s},null,null,null):s.constructor===void 0&&s.__b>0?s=e.__k[r]=Fn(s.type,s.props,s.key,s.ref?s.ref:null,s.__v):e.__k[r]=s,c=r+d,s.__=e,s.__b=e.__b+1,i=null,(l=s.__i=zc(s,n,c,y))!=-1&&(y--,(i=n[l])&&(i.__u|=2)),i==null||i.__v==null?(l==-1&&(o>m?d--:o<m&&d++),typeof s.type!="function"&&(s.__u|=4)):l!=c&&(l==c-1?d--:l==c+1?d++:(l>c?d--:d++,s.__u|=4))):e.__k[r]=null;if(y)for(r=0;r<m;r++)(i=n[r])!=null&&(2&i.__u)==0&&(i.__e==u&&(u=xe(i)),Ss(i,i));return u}function bs(e,t,n){var u,o;if(typeof e.type=="function"){for(u=e.__k,o=0;u&&o<u.length;o++)u[o]&&(u[o].__=e,t=bs(u[o],t,n));return t}e.__e!=t&&(t&&e.type&&!t.parentNode&&(t=xe(e)),t=n.insertBefore(e.__e,t||null));do t=t&&t.nextSibling;while(t!=null&&t.nodeType==8);return t}function zc(e,t,n,u){var o,r,s,i=e.key,c=e.type,l=t[n],m=l!=null&&(2&l.__u)==0;if(l===null&&i==null||m&&i==l.key&&c==l.type)return n;if(u>(m?1:0)){for(o=n-1,r=n+1;o>=0||r<t.length;)if((l=t[s=o>=0?o--:r++])!=null&&(2&l.__u)==0&&i==l.key&&c==l.type)return s}return-1}function is(e,t,n){t[0]=="-"?e.setProperty(t,n??""):e[t]=n==null?"":typeof n!="number"||Yc.test(t)?n:n+"px"}function Mn(e,t,n,u,o){var r,s;e:if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof u=="string"&&(e.style.cssText=u=""),u)for(t in u)n&&t in n||is(e.style,t,"");if(n)for(t in n)u&&n[t]==u[t]||is(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")r=t!=(t=t.replace(ps,"$1")),s=t.toLowerCase(),t=s in e||t=="onFocusOut"||t=="onFocusIn"?s.slice(2):t.slice(2),e.l||(e.l={}),e.l[t+r]=n,n?u?n[Ct]=u[Ct]:(n[Ct]=Ro,e.addEventListener(t,r?ko:So,r)):e.removeEventListener(t,r?ko:So,r);else{if(o=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{e[t]=n??"";break e}catch{}typeof n=="function"||(n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n))}}function ls(e){return function(t){if(this.l){var n=this.l[t.type+e];if(t[Gn]==null)t[Gn]=Ro++;else if(t[Gn]<n[Ct])return;return n(D.event?D.event(t):t)}}}function xo(e,t,n,u,o,r,s,i,c,l){var m,y,d,h,_,k,v,N,O,l0,F0,E,R,$,P0,vu,L0=t.type;if(t.constructor!==void 0)return null;128&n.__u&&(c=!!(32&n.__u),r=[i=t.__e=n.__e]),(m=D.__b)&&m(t);e:if(typeof L0=="function"){y=s.length;try{if(O=t.props,l0=L0.prototype&&L0.prototype.render,F0=(m=L0.contextType)&&u[m.__c],E=m?F0?F0.props.value:m.__:u,n.__c?N=(d=t.__c=n.__c).__=d.__E:(l0?t.__c=d=new L0(O,E):(t.__c=d=new nt(O,E),d.constructor=L0,d.render=Xc),F0&&F0.sub(d),d.state||(d.state={}),d.__n=u,h=d.__d=!0,d.__h=[],d._sb=[]),l0&&d.__s==null&&(d.__s=d.state),l0&&L0.getDerivedStateFromProps!=null&&(d.__s==d.state&&(d.__s=Y0({},d.__s)),Y0(d.__s,L0.getDerivedStateFromProps(O,d.__s))),_=d.props,k=d.state,d.__v=t,h)l0&&L0.getDerivedStateFromProps==null&&d.componentWillMount!=null&&d.componentWillMount(),l0&&d.componentDidMount!=null&&d.__h.push(d.componentDidMount);else{if(l0&&L0.getDerivedStateFromProps==null&&O!==_&&d.componentWillReceiveProps!=null&&d.componentWillReceiveProps(O,E),t.__v==n.__v||!d.__e&&d.shouldComponentUpdate!=null&&d.shouldComponentUpdate(O,d.__s,E)===!1){t.__v!=n.__v&&(d.props=O,d.state=d.__s,d.__d=!1),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(He){He&&(He.__=t)}),Un.push.apply(d.__h,d._sb),d._sb=[],d.__h.length&&s.push(d),i=xe(n);break e}d.componentWillUpdate!=null&&d.componentWillUpdate(O,d.__s,E),l0&&d.componentDidUpdate!=null&&d.__h.push(function(){d.componentDidUpdate(_,k,v)})}if(d.context=E,d.props=O,d.__P=e,d.__e=!1,R=D.__r,$=0,l0)d.state=d.__s,d.__d=!1,R&&R(t),m=d.render(d.props,d.state,d.context),Un.push.apply(d.__h,d._sb),d._sb=[];else do d.__d=!1,R&&R(t),m=d.render(d.props,d.state,d.context),d.state=d.__s;while(d.__d&&++$<25);d.state=d.__s,d.getChildContext!=null&&(u=Y0(Y0({},u),d.getChildContext())),l0&&!h&&d.getSnapshotBeforeUpdate!=null&&(v=d.getSnapshotBeforeUpdate(_,k)),P0=m!=null&&m.type===S&&m.key==null?gs(m.props.children):m,i=ys(e,Kn(P0)?P0:[P0],t,n,u,o,r,s,i,c,l),d.base=t.__e,t.__u&=-161,d.__h.length&&s.push(d),N&&(d.__E=d.__=null)}catch(He){if(s.length=y,t.__v=null,c||r!=null){if(He.then){for(t.__u|=c?160:128;i&&i.nodeType==8&&i.nextSibling;)i=i.nextSibling;r!=null&&(r[r.indexOf(i)]=null),t.__e=i}else if(r!=null)for(vu=r.length;vu--;)Eo(r[vu])}else t.__e=n.__e;t.__k==null&&(t.__k=n.__k||[]),He.then||hs(t),D.__e(He,t,n)}}else r==null&&t.__v==n.__v?(t.__k=n.__k,t.__e=n.__e):i=t.__e=jc(n.__e,t,n,u,o,r,s,c,l);return(m=D.diffed)&&m(t),128&t.__u?void 0:i}function hs(e){e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(hs))}function _s(e,t,n){for(var u=0;u<n.length;u++)No(n[u],n[++u],n[++u]);D.__c&&D.__c(t,e),e.some(function(o){try{e=o.__h,o.__h=[],e.some(function(r){r.call(o)})}catch(r){D.__e(r,o.__v)}})}function gs(e){return typeof e!="object"||e==null||e.__b>0?e:Kn(e)?e.map(gs):e.constructor!==void 0?null:Y0({},e)}function jc(e,t,n,u,o,r,s,i,c){var l,m,y,d,h,_,k,v=n.props||Bn,N=t.props,O=t.type;if(O=="svg"?o="http://www.w3.org/2000/svg":O=="math"?o="http://www.w3.org/1998/Math/MathML":o||(o="http://www.w3.org/1999/xhtml"),r!=null){for(l=0;l<r.length;l++)if((h=r[l])&&"setAttribute"in h==!!O&&(O?h.localName==O:h.nodeType==3)){e=h,r[l]=null;break}}if(e==null){if(O==null)return document.createTextNode(N);e=document.createElementNS(o,O,N.is&&N),i&&(D.__m&&D.__m(t,r),i=!1),r=null}if(O==null)v===N||i&&e.data==N||(e.data=N);else{if(r=O=="textarea"&&N.defaultValue!=null?null:r&&Hn.call(e.childNodes),!i&&r!=null)for(v={},l=0;l<e.attributes.length;l++)v[(h=e.attributes[l]).name]=h.value;for(l in v)h=v[l],l=="dangerouslySetInnerHTML"?y=h:l=="children"||l in N||l=="value"&&"defaultValue"in N||l=="checked"&&"defaultChecked"in N||Mn(e,l,null,h,o);for(l in N)h=N[l],l=="children"?d=h:l=="dangerouslySetInnerHTML"?m=h:l=="value"?_=h:l=="checked"?k=h:i&&typeof h!="function"||v[l]===h||Mn(e,l,h,v[l],o);if(m)i||y&&(m.__html==y.__html||m.__html==e.innerHTML)||(e.innerHTML=m.__html),t.__k=[];else if(y&&(e.innerHTML=""),ys(t.type=="template"?e.content:e,Kn(d)?d:[d],t,n,u,O=="foreignObject"?"http://www.w3.org/1999/xhtml":o,r,s,r?r[0]:n.__k&&xe(n,0),i,c),r!=null)for(l=r.length;l--;)Eo(r[l]);i&&O!="textarea"||(l="value",O=="progress"&&_==null?e.removeAttribute("value"):_!=null&&(_!==e[l]||O=="progress"&&!_||O=="option"&&_!=v[l])&&Mn(e,l,_,v[l],o),l="checked",k!=null&&k!=e[l]&&Mn(e,l,k,v[l],o))}return e}function No(e,t,n){try{if(typeof e=="function"){var u=typeof e.__u=="function";u&&e.__u(),u&&t==null||(e.__u=e(t))}else e.current=t}catch(o){D.__e(o,n)}}function Ss(e,t,n){var u,o;if(D.unmount&&D.unmount(e),(u=e.ref)&&(u.current&&u.current!=e.__e||No(u,null,t)),(u=e.__c)!=null){if(u.componentWillUnmount)try{u.componentWillUnmount()}catch(r){D.__e(r,t)}u.base=u.__P=u.__n=null}if(u=e.__k)for(o=0;o<u.length;o++)u[o]&&Ss(u[o],t,n||typeof e.type!="function");n||Eo(e.__e),e.__c=e.__=e.__e=void 0}function Xc(e,t,n){return this.constructor(e,n)}function ks(e,t,n){var u,o,r,s;t==document&&(t=document.documentElement),D.__&&D.__(e,t),o=(u=typeof n=="function")?null:n&&n.__k||t.__k,r=[],s=[],xo(t,e=(!u&&n||t).__k=To(S,null,[e]),o||Bn,Bn,t.namespaceURI,!u&&n?[n]:o?null:t.firstChild?Hn.call(t.childNodes):null,r,!u&&n?n:o?o.__e:t.firstChild,u,s),_s(r,e,s),e.props.children=null}Hn=Un.slice,D={__e:function(e,t,n,u){for(var o,r,s;t=t.__;)if((o=t.__c)&&!o.__)try{if((r=o.constructor)&&r.getDerivedStateFromError!=null&&(o.setState(r.getDerivedStateFromError(e)),s=o.__d),o.componentDidCatch!=null&&(o.componentDidCatch(e,u||{}),s=o.__d),s)return o.__E=o}catch(i){e=i}throw e}},cs=0,vo=function(e){return e!=null&&e.constructor===void 0},nt.prototype.setState=function(e,t){var n;n=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=Y0({},this.state),typeof e=="function"&&(e=e(Y0({},n),this.props)),e&&Y0(n,e),e!=null&&this.__v&&(t&&this._sb.push(t),ss(this))},nt.prototype.forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),ss(this))},nt.prototype.render=S,se=[],ds=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,ms=function(e,t){return e.__v.__b-t.__v.__b},qn.__r=0,go=Math.random().toString(8),Gn="__d"+go,Ct="__a"+go,ps=/(PointerCapture)$|Capture$/i,Ro=0,So=ls(!1),ko=ls(!0),Vc=0;var ie;function vs(e){ie=e}var Qc=0;function a(e,t,n,u,o,r){t||(t={});var s,i,c=t;if("ref"in c)for(i in c={},t)i=="ref"?s=t[i]:c[i]=t[i];var l={type:e,props:c,key:n,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:--Qc,__i:-1,__u:0,__source:o,__self:r};if(typeof e=="function"&&(s=e.defaultProps))for(i in s)c[i]===void 0&&(c[i]=s[i]);return D.vnode&&D.vnode(l),l}var Zc={back:"M15 5l-7 7 7 7",next:"M9 5l7 7-7 7",first:"M18 5l-7 7 7 7M6 5v14",last:"M6 5l7 7-7 7M18 5v14",play:"M7 4l13 8-13 8z",pause:"M8 5v14M16 5v14",close:"M6 6l12 12M18 6L6 18",plus:"M12 5v14M5 12h14",leave:"M14 4h6v16h-6M4 12h11M8 8l-4 4 4 4",chat:"M4 5h16v11H10l-5 4v-4H4z",sheet:"M5 3h14v18H5zM9 8h6M9 12h6M9 16h3",help:"M8.5 8.5a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.2-1.5 2.6M12 19v.1",bot:"M5 9h14v10H5zM12 9V5M12 4v.1M9 13v1.5M15 13v1.5M2 13v2M22 13v2",person:"M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM4 21c1-4 4-6 8-6s7 2 8 6",people:"M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM2 20c1-4 3-5.5 7-5.5s6 1.5 7 5.5M16 4.5a3.5 3.5 0 0 1 0 6.5M19 15c1.5 1 2.5 2.5 3 5",home:"M3 11l9-8 9 8M6 9v12h12V9",dots:"M4 11h2v2H4zM11 11h2v2h-2zM18 11h2v2h-2z",bolt:"M13 2L5 14h6l-1 8 9-13h-6z",cup:"M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",link:"M10 14l4-4M8 11l-3 3a3.5 3.5 0 0 0 5 5l3-3M16 13l3-3a3.5 3.5 0 0 0-5-5l-3 3",shield:"M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6zM8.5 12l2.5 2.5 4.5-5",warning:"M12 3l10 18H2zM12 10v5M12 18v.1",sound:"M4 9h4l5-4v14l-5-4H4zM17 8c2 2 2 6 0 8",muted:"M4 9h4l5-4v14l-5-4H4zM17 9l5 6M22 9l-5 6",flag:"M5 21V4h14l-3 4.5 3 4.5H5",eye:"M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 14a2 2 0 1 0 0-4 2 2 0 0 0 0 4z"};function W0({name:e}){return a("svg",{class:"icon",viewBox:"0 0 24 24","aria-hidden":"true",children:a("path",{d:Zc[e]})})}function $0({icon:e,label:t,count:n=0,...u}){return a("button",{type:"button",class:"round","aria-label":t,title:t,...u,children:[a(W0,{name:e}),n>0&&a("span",{class:"count",children:n})]})}var Ne,Y,Oo,Rs,Yn=0,Is=[],Q=D,Es=Q.__b,Ts=Q.__r,xs=Q.diffed,Ns=Q.__c,Os=Q.unmount,ws=Q.__;function Mt(e,t){Q.__h&&Q.__h(Y,e,Yn||t),Yn=0;var n=Y.__H||(Y.__H={__:[],__h:[]});return e>=n.__.length&&n.__.push({}),n.__[e]}function A(e){return Yn=1,Jc(Ps,e)}function Jc(e,t,n){var u=Mt(Ne++,2);if(u.t=e,!u.__c&&(u.__=[n?n(t):Ps(void 0,t),function(i){var c=u.__N?u.__N[0]:u.__[0],l=u.t(c,i);c!==l&&(u.__N=[l,u.__[1]],u.__c.setState({}))}],u.__c=Y,!Y.__f)){var o=function(i,c,l){if(!u.__c.__H)return!0;var m=!1,y=u.__c.props!==i;if(u.__c.__H.__.some(function(h){if(h.__N){m=!0;var _=h.__[0];h.__=h.__N,h.__N=void 0,_!==h.__[0]&&(y=!0)}}),r){var d=r.call(this,i,c,l);return m?d||y:d}return!m||y};Y.__f=!0;var r=Y.shouldComponentUpdate,s=Y.componentWillUpdate;Y.componentWillUpdate=function(i,c,l){if(this.__e){var m=r;r=void 0,o(i,c,l),r=m}s&&s.call(this,i,c,l)},Y.shouldComponentUpdate=o}return u.__N||u.__}function m0(e,t){var n=Mt(Ne++,3);!Q.__s&&Ao(n.__H,t)&&(n.__=e,n.u=t,Y.__H.__h.push(n))}function z0(e,t){var n=Mt(Ne++,4);!Q.__s&&Ao(n.__H,t)&&(n.__=e,n.u=t,Y.__h.push(n))}function p0(e){return Yn=5,Oe(function(){return{current:e}},[])}function Oe(e,t){var n=Mt(Ne++,7);return Ao(n.__H,t)&&(n.__=e(),n.__H=t,n.__h=e),n.__}function Wn(){var e=Mt(Ne++,11);if(!e.__){for(var t=Y.__v;t!==null&&!t.__m&&t.__!==null;)t=t.__;var n=t.__m||(t.__m=[0,0]);e.__="P"+n[0]+"-"+n[1]++}return e.__}function ed(){for(var e;e=Is.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Vn),t.__h.some(wo),t.__h=[]}catch(n){t.__h=[],Q.__e(n,e.__v)}}}Q.__b=function(e){Y=null,Es&&Es(e)},Q.__=function(e,t){e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),ws&&ws(e,t)},Q.__r=function(e){Ts&&Ts(e),Ne=0;var t=(Y=e.__c).__H;t&&(Oo===Y?(t.__h=[],Y.__h=[],t.__.some(function(n){n.__N&&(n.__=n.__N),n.u=n.__N=void 0})):(t.__h.some(Vn),t.__h.some(wo),t.__h=[],Ne=0)),Oo=Y},Q.diffed=function(e){xs&&xs(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&(Is.push(t)!==1&&Rs===Q.requestAnimationFrame||((Rs=Q.requestAnimationFrame)||td)(ed)),t.__H.__.some(function(n){n.u&&(n.__H=n.u,n.u=void 0)})),Oo=Y=null},Q.__c=function(e,t){t.some(function(n){try{n.__h.some(Vn),n.__h=n.__h.filter(function(u){return!u.__||wo(u)})}catch(u){t.some(function(o){o.__h&&(o.__h=[])}),t=[],Q.__e(u,n.__v)}}),Ns&&Ns(e,t)},Q.unmount=function(e){Os&&Os(e);var t,n=e.__c;n&&n.__H&&(n.__H.__.some(function(u){try{Vn(u)}catch(o){t=o}}),n.__H=void 0,t&&Q.__e(t,n.__v))};var As=typeof requestAnimationFrame=="function";function td(e){var t,n=function(){clearTimeout(u),As&&cancelAnimationFrame(t),setTimeout(e)},u=setTimeout(n,35);As&&(t=requestAnimationFrame(n))}function Vn(e){var t=Y,n=e.__c;typeof n=="function"&&(e.__c=void 0,n()),Y=t}function wo(e){var t=Y;e.__c=e.__(),Y=t}function Ao(e,t){return!e||e.length!==t.length||t.some(function(n,u){return n!==e[u]})}function Ps(e,t){return typeof t=="function"?t(e):t}var nd=Symbol.for("preact-signals");function Xn(){if(j0>1)j0--;else{var e,t=!1;for((function(){var o=zn;for(zn=void 0;o!==void 0;){var r=o.S;if(r.v===o.v)for(var s=r.t;s!==void 0;s=s.x)s.i===o.i&&(s.i=r.i);o=o.o}})();Ft!==void 0;){var n=Ft;for(Ft=void 0,$n++;n!==void 0;){var u=n.u;if(n.u=void 0,n.f&=-3,!(8&n.f)&&Ds(n))try{n.c()}catch(o){t||(e=o,t=!0)}n=u}}if($n=0,j0--,t)throw e}}function Po(e){if(j0>0)return e();Io=++ud,j0++;try{return e()}finally{Xn()}}var Gt,V=void 0;function we(e){var t=V,n=Gt;V=void 0,Gt=void 0;try{return e()}finally{V=t,Gt=n}}var Ft=void 0,j0=0,$n=0,ud=0,Io=0,zn=void 0,jn=0;function Ls(e){if(V!==void 0){var t=e.n;if(t===void 0||t.t!==V)return t={i:0,S:e,p:V.s,n:void 0,t:V,e:void 0,x:void 0,r:t},V.s!==void 0&&(V.s.n=t),V.s=t,e.n=t,32&V.f&&e.S(t),t;if(t.i===-1)return t.i=0,t.n!==void 0&&(t.n.p=t.p,t.p!==void 0&&(t.p.n=t.n),t.p=V.s,t.n=void 0,V.s.n=t,V.s=t),t}}function t0(e,t){this.v=e,this.i=0,this.n=void 0,this.t=void 0,this.l=0,this.W=t?.watched,this.Z=t?.unwatched,this.name=t?.name}t0.prototype.brand=nd;t0.prototype.h=function(){return!0};t0.prototype.S=function(e){var t=this,n=this.t;n!==e&&e.e===void 0&&(e.x=n,this.t=e,n!==void 0?n.e=e:we(function(){var u;(u=t.W)==null||u.call(t)}))};t0.prototype.U=function(e){var t=this;if(this.t!==void 0){var n=e.e,u=e.x;n!==void 0&&(n.x=u,e.e=void 0),u!==void 0&&(u.e=n,e.x=void 0),e===this.t&&(this.t=u,u===void 0&&we(function(){var o;(o=t.Z)==null||o.call(t)}))}};t0.prototype.subscribe=function(e){var t=this;return h0(function(){var n=t.value;we(function(){return e(n)})},{name:"sub"})};t0.prototype.valueOf=function(){return this.value};t0.prototype.toString=function(){return this.value+""};t0.prototype.toJSON=function(){return this.value};t0.prototype.peek=function(){var e=this;return we(function(){return e.value})};Object.defineProperty(t0.prototype,"value",{get:function(){var e=Ls(this);return e!==void 0&&(e.i=this.i),this.v},set:function(e){if(e!==this.v){if($n>100)throw new Error("Cycle detected");(function(n){j0!==0&&$n===0&&n.l!==Io&&(n.l=Io,zn={S:n,v:n.v,i:n.i,o:zn})})(this),this.v=e,this.i++,jn++,j0++;try{for(var t=this.t;t!==void 0;t=t.x)t.t.N()}finally{Xn()}}}});function J(e,t){return new t0(e,t)}function Ds(e){for(var t=e.s;t!==void 0;t=t.n)if(t.S.i!==t.i||!t.S.h()||t.S.i!==t.i)return!0;return!1}function Cs(e){for(var t=e.s;t!==void 0;t=t.n){var n=t.S.n;if(n!==void 0&&(t.r=n),t.S.n=t,t.i=-1,t.n===void 0){e.s=t;break}}}function Ms(e){for(var t=e.s,n=void 0;t!==void 0;){var u=t.p;t.i===-1?(t.S.U(t),u!==void 0&&(u.n=t.n),t.n!==void 0&&(t.n.p=u)):n=t,t.S.n=t.r,t.r!==void 0&&(t.r=void 0),t=u}e.s=n}function Ae(e,t){t0.call(this,void 0,t),this.x=e,this.s=void 0,this.g=jn-1,this.f=4}Ae.prototype=new t0;Ae.prototype.h=function(){if(this.f&=-3,1&this.f)return!1;if((36&this.f)==32||(this.f&=-5,this.g===jn))return!0;if(this.g=jn,this.f|=1,this.i>0&&!Ds(this))return this.f&=-2,!0;var e=V;try{Cs(this),V=this;var t=this.x();(16&this.f||this.v!==t||this.i===0)&&(this.v=t,this.f&=-17,this.i++)}catch(n){this.v=n,this.f|=16,this.i++}return V=e,Ms(this),this.f&=-2,!0};Ae.prototype.S=function(e){if(this.t===void 0){this.f|=36;for(var t=this.s;t!==void 0;t=t.n)t.S.S(t)}t0.prototype.S.call(this,e)};Ae.prototype.U=function(e){if(this.t!==void 0&&(t0.prototype.U.call(this,e),this.t===void 0)){this.f&=-33;for(var t=this.s;t!==void 0;t=t.n)t.S.U(t)}};Ae.prototype.N=function(){if(!(2&this.f)){this.f|=6;for(var e=this.t;e!==void 0;e=e.x)e.t.N()}};Object.defineProperty(Ae.prototype,"value",{get:function(){if(1&this.f)throw new Error("Cycle detected");var e=Ls(this);if(this.h(),e!==void 0&&(e.i=this.i),16&this.f)throw this.v;return this.v}});function Qn(e,t){return new Ae(e,t)}function Gs(e){var t=e.j;if(e.j=void 0,typeof t=="function"){j0++;var n=V;V=void 0;try{t()}catch(u){throw e.x=void 0,e.f&=-2,e.f|=8,Lo(e),u}finally{V=n,Xn()}}}function Lo(e){for(var t=e.s;t!==void 0;t=t.n)t.S.U(t);e.s=void 0,Gs(e)}function od(e){if(V!==this)throw new Error("Out-of-order effect");Ms(this),V=e,this.f&=-2;try{8&this.f&&Lo(this)}finally{Xn()}}function ut(e,t){this.x=e,this.j=void 0,this.s=void 0,this.u=void 0,this.f=32,this.name=t?.name,Gt&&Gt.push(this)}ut.prototype.c=function(){var e=this.S();try{if(8&this.f||this.x===void 0)return;var t=this.x();typeof t=="function"&&(this.j=t)}finally{e()}};ut.prototype.S=function(){if(1&this.f)throw new Error("Cycle detected");this.f|=1,this.f&=-9,Gs(this),Cs(this),j0++;var e=V;return V=this,od.bind(this,e)};ut.prototype.N=function(){2&this.f||(this.f|=2,this.u=Ft,Ft=this)};ut.prototype.d=function(){this.x=void 0,this.f|=8,1&this.f||Lo(this)};ut.prototype.dispose=function(){this.d()};function h0(e,t){var n=new ut(e,t);try{n.c()}catch(o){throw n.d(),o}var u=n.d.bind(n);return u[Symbol.dispose]=u,u}var Fs,Jn,Zn,rd=typeof window<"u"&&!!window.__PREACT_SIGNALS_DEVTOOLS__;var Bs=[];h0(function(){Fs=this.N})();function Ie(e,t){D[e]=t.bind(null,D[e]||function(){})}function Bt(e){if(Zn){var t=Zn;Zn=void 0,t()}Zn=e&&e.S()}function Us(e){var t=this,n=e.data,u=id(n);u.name="ReactiveDom",u.value=n;var o=Oe(function(){for(var i=t,c=t.__v;c=c.__;)if(c.__c){c.__c.__$f|=4;break}var l=Qn(function(){var h=u.value.value;return h===0?0:h===!0?"":h||""}),m=Qn(function(){return!Array.isArray(l.value)&&!vo(l.value)}),y=h0(function(){if(this.N=qs,m.value){var h=l.value;i.__v&&i.__v.__e&&i.__v.__e.nodeType===3&&(i.__v.__e.data=h)}}),d=t.__$u.d;return t.__$u.d=function(){y(),d.call(this)},[m,l]},[]),r=o[0],s=o[1];return r.value?s.peek():s.value}Us.displayName="ReactiveTextNode";Object.defineProperties(t0.prototype,{constructor:{configurable:!0,value:To(S,null).constructor},type:{configurable:!0,value:Us},props:{configurable:!0,get:function(){var e=this;return{data:{get value(){return e.value}}}}},__b:{configurable:!0,value:1}});Ie("__b",function(e,t){if(Bt(),Jn=void 0,typeof t.type=="string"){var n,u=t.props;for(var o in u)if(o!=="children"){var r=u[o];r instanceof t0&&(n||(t.__np=n={}),n[o]=r,u[o]=r.peek())}}e(t)});Ie("__r",function(e,t){if(e(t),t.type!==S){Bt();var n,u=t.__c;u&&(u.__$f&=-2,(n=u.__$u)===void 0&&(u.__$u=n=(function(o,r){var s;return h0(function(){s=this},{name:r}),s.c=o,s})((function(o){return function(){var r;rd&&((r=this.y)==null||r.call(this)),o.__$f|=1,o.setState({})}})(u),typeof t.type=="function"?t.type.displayName||t.type.name:""))),Jn=u,Bt(n)}});Ie("__e",function(e,t,n,u){Bt(),Jn=void 0,e(t,n,u)});Ie("diffed",function(e,t){Bt(),Jn=void 0;var n;if(typeof t.type=="string"&&(n=t.__e)){var u=t.__np,o=t.props,r=n.U;if(r)for(var s in r){var i=r[s];i===void 0||u&&s in u||(i.d(),r[s]=void 0)}if(u){r||(r={},n.U=r);for(var c in u){var l=r[c],m=u[c];l===void 0?(l=sd(n,c,m,o),r[c]=l):l.o(m,o)}}}e(t)});function sd(e,t,n,u){var o=t in e&&e.ownerSVGElement===void 0,r=J(n);return{o:function(s,i){r.value=s,u=i},d:h0(function(){this.N=qs;var s=r.value.value;u[t]!==s&&(u[t]=s,o?e[t]=s:s!=null&&(s!==!1||t[4]==="-")?e.setAttribute(t,s):e.removeAttribute(t))})}}Ie("unmount",function(e,t){if(typeof t.type=="string"){var n=t.__e;if(n){var u=n.U;if(u){n.U=void 0;for(var o in u){var r=u[o];r&&r.d()}}}var s=t.__np;if(s){var i=t.props;for(var c in s)i[c]=s[c]}t.__np=void 0}else{var l=t.__c;if(l){l.__$f|=8;var m=l.__$u;m&&(l.__$u=void 0,m.d());var y=l.__$m;if(y){l.__$m=void 0;for(var d;d=y.pop();)d[Symbol.dispose]&&d[Symbol.dispose]()}}}e(t)});Ie("__k",function(e){return we(e)});Ie("__h",function(e,t,n,u){u<3&&(t.__$f|=2),e(t,n,u)});nt.prototype.shouldComponentUpdate=function(e,t){if(this.__R)return!0;var n=this.__$u,u=n&&n.s!==void 0;for(var o in t)return!0;if(this.__f||typeof this.u=="boolean"&&this.u===!0){var r=2&this.__$f;if(!(u||r||4&this.__$f)||1&this.__$f)return!0}else if(!(u||4&this.__$f)||3&this.__$f)return!0;for(var s in e)if(s!=="__source"&&e[s]!==this.props[s])return!0;for(var i in this.props)if(!(i in e))return!0;return!1};function id(e,t){return Oe(function(){return J(e,t)},[])}var ld=function(e){queueMicrotask(function(){queueMicrotask(e)})};function cd(){Po(function(){for(var e;e=Bs.shift();)Fs.call(e)})}function qs(){Bs.push(this)===1&&(D.requestAnimationFrame||ld)(cd)}var Hs=e=>({getItem(t){try{return window[e].getItem(t)}catch{return null}},setItem:(t,n)=>window[e].setItem(t,n),removeItem:t=>window[e].removeItem(t)}),Ks={localStorage:new Je(Hs("localStorage")),sessionStorage:new Je(Hs("sessionStorage"))},ot=(e,t="localStorage")=>Ks[t].load(e),Ut=(e,t,n="localStorage")=>Ks[n].save(e,t);function Do(e,t,n){addEventListener("storage",u=>u.key===`okey101.${e}`&&t(),{signal:n})}function eu(e,t,n="localStorage"){let u=J(ot(e,n)??t),o=!1;return h0(()=>{let{value:r}=u;o||Ut(e,r,n)}),Do(e,()=>{o=!0,u.value=ot(e,n)??t,o=!1}),u}var Vs={colourR:["k\u0131rm\u0131z\u0131","red"],colourB:["mavi","blue"],colourY:["sar\u0131","yellow"],colourK:["siyah","black"],falseOkey:["sahte okey","false okey"],okey:["Okey","Okey"],indicator:["G\xF6sterge","Indicator"],stock:["Deste","Stock"],stockOf:["Deste: {n} ta\u015F","Stock: {n} {n|tile|tiles}"],pileOf:["At\u0131lan ta\u015Flar, {name}","Discards of {name}"],rack:["Istaka","Rack"],empty:["bo\u015F","empty"],playable:["i\u015Fler ta\u015F","playable"],owed:["yandan al\u0131nd\u0131","owed"],grip:["Peri b\xFCt\xFCn olarak ta\u015F\u0131","Move the whole meld"],melds:["Seri","Melds"],pairs:["\xC7ift","Pairs"],toOpen:["Baraj {n}","{n} to open"],tilesInHand:["Elindeki ta\u015F say\u0131s\u0131","Tiles in hand"],openedMelds:["A\xE7t\u0131 {n}","Opened {n}"],openedPairs:["{n} \xE7ift","{n} pairs"],fineCount:["{n} ceza","{n} {n|fine|fines}"],partner:["E\u015Fin","Partner"],offline:["Kopuk","Offline"],cutOff:["Kesinti","Cut off"],cutOffWhy:["Bir kesinti y\xFCz\xFCnden ba\u011Flant\u0131s\u0131 koptu. S\u0131ras\u0131 gelince oyun onu bekler.","An outage has cut them off. The game waits when it is their turn."],away:["Uzakta","Away"],botPlays:["Yerine bot oynuyor","A bot plays for them"],roundOf:["El {n}/{of}","Round {n}/{of}"],roundNumber:["{n}. el","Round {n}"],draw:["Ortadan \xE7ek","Draw from the stock"],take:["Soldaki ta\u015F\u0131 al","Take the tile on the left"],discard:["Ta\u015F\u0131 at","Discard the tile"],drawShort:["\xC7ek","Draw"],takeShort:["Al","Take"],discardShort:["Buraya at","Discard"],discardFined:["{n} ceza","Fined {n}"],discardRisks:["Risk {n}","Risks {n}"],finishShort:["Bitir","Finish"],sortMelds:["Seri Diz","Sort melds"],sortPairs:["\xC7ift Diz","Sort pairs"],openMelds:["Seri A\xE7","Lay melds"],openPairs:["\xC7ift A\xE7","Lay pairs"],collect:["Geri Topla","Collect"],giveBack:["Geri B\u0131rak","Give back"],layOffAll:["Ta\u015Flar\u0131 \u0130\u015Fle","Lay off all"],soundOn:["Sesi a\xE7","Turn sound on"],soundOff:["Sesi kapat","Turn sound off"],turnOf:["S\u0131ra: {name}","{name} is playing"],waitsFor:["Bekleniyor: {name}","Waiting for {name}"],waitsAtMost:["Oyun durdu: en \xE7ok {time}","Game paused for up to {time}"],yourTurn:["S\u0131ra sende","Your turn"],promptGet:["S\u0131ra sende: ta\u015F \xE7ek ya da soldakini al","Your turn: draw, or take the tile on your left"],promptDraw:["\u015Eimdi ortadan bir ta\u015F \xE7ek","Now draw from the stock"],promptPlay:["Elini a\xE7 ya da bir ta\u015F at","Open, or discard a tile"],promptLayOff:["\u0130\u015Fleyece\u011Fini i\u015Fle, sonra bir ta\u015F at","Lay off what you like, then discard"],promptOwed:["Ald\u0131\u011F\u0131n ta\u015F\u0131 ({tile}) kullan ya da geri b\u0131rak","Play the {tile}, or give it back"],promptStaged:["A\xE7\u0131l\u0131\u015F\u0131 tamamla ya da geri topla","Complete your opening, or collect"],promptStagedPoints:["{n} puan indirdin: tamamla ya da geri topla","{n} points laid: lay more, or collect"],promptStagedOwed:["Ald\u0131\u011F\u0131n ta\u015F ({tile}) a\xE7\u0131l\u0131\u015Fta olmal\u0131","Your opening must include the {tile}"],promptFinish:["Son ta\u015F\u0131n\u0131 at ve bitir!","Discard your last tile to finish!"],onlyLastTile:["G\xF6stergeye yaln\u0131zca son ta\u015F\u0131n\u0131 b\u0131rakabilirsin.","Only your last tile goes on the indicator."],onlyTakenGoesBack:["Oraya yaln\u0131zca yandan ald\u0131\u011F\u0131n ta\u015F geri b\u0131rak\u0131l\u0131r.","Only the tile that you took can go back there."],tileNeedsMeld:["Tek ta\u015F\u0131 bir perin \xFCst\xFCne b\u0131rak. Per indirmek i\xE7in peri alt\u0131ndaki \xE7ubuktan tut.","A single tile goes on a meld. To lay a meld, drag it by the bar under it."],discardOnRight:["Ta\u015F oraya konmaz. Atmak i\xE7in sa\u011F alttaki yerine b\u0131rak.","No tile goes there. To discard, put it on your pile at the lower right."],meldGoesOnBoard:["Per ya masan\u0131n ortas\u0131na indirilir ya da \u0131stakada ta\u015F\u0131n\u0131r.","A whole meld goes on the board, or elsewhere on your rack."],rackFirst:["Ta\u015F\u0131 \xF6nce \u0131stakana al.","Bring the tile to your rack first."],noMeld:["Bu ta\u015Flar per ya da \xE7ift de\u011Fil. Peri s\u0131rayla diz, iki yan\u0131nda bo\u015Fluk b\u0131rak.","Those tiles make no meld or pair. Put a meld in order, with a gap on each side."],willBeFined:["Bunun cezas\u0131 {n}: {offence}.","You will be fined {n} for {offence}."],discardTitle:["Bu ta\u015F ({tile}) at\u0131ls\u0131n m\u0131?","Discard the {tile}?"],discardAnyway:["Yine de at","Discard anyway"],collectTitle:["Ta\u015Flar geri toplans\u0131n m\u0131?","Collect your tiles?"],collectAnyway:["Yine de topla","Collect anyway"],stockIsLow:["Deste bitiyor: {n} ta\u015F kald\u0131.","The stock is nearly out: {n} {n|tile|tiles} left."],stockIsOut:["Deste bitti: bu, elin son turu.","The stock is out: this is the round's last turn."],timedOutTwice:["S\xFCren yine doldu. Bir daha dolarsa yerine bot oynar; d\xF6nmezsen oyunu terk etmi\u015F say\u0131l\u0131rs\u0131n.","Time ran out again. Once more, and a bot plays for you; stay away, and you count as a leaver."],nothingToLayOff:["\u015Eu an i\u015Flenecek ta\u015F yok.","There is nothing to lay off just now."],timedOut:["S\xFCren doldu; senin yerine oynand\u0131.","Your time ran out, so your turn was played for you."],playerLeft:["{name} masadan kalkt\u0131; yerine bot oynuyor.","{name} left, and a bot took the seat."],youAreFined:["{n} ceza yedin: {offence}.","You are fined {n} for {offence}."],isFined:["{name} {n} ceza yedi: {offence}.","{name} is fined {n} for {offence}."],okeyDiscard:["okey atma","discarding an okey"],playableDiscard:["i\u015Fler ta\u015F atma","discarding a playable tile"],swappableDiscard:["okey alan ta\u015F\u0131 atma","discarding a tile that frees an okey"],fedOpening:["att\u0131\u011F\u0131 ta\u015Fla el a\xE7t\u0131rma","a discard that was taken to open"],okeySwapped:["okey kapt\u0131rma","an okey that was swapped"],collecting:["geri toplama","collecting"],youAreAway:["Uzaktas\u0131n; yerine bot oynuyor.","You are away, and a bot is playing for you."],leaverIn:["{time} i\xE7inde kendin ta\u015F atmazsan oyunu terk etmi\u015F say\u0131l\u0131rs\u0131n.","Discard a tile yourself within {time}, or you count as a leaver."],backButWarned:["{time} i\xE7inde kendin ta\u015F at","Discard a tile within {time}"],comeBack:["Geri d\xF6nd\xFCm","I'm back"],outOfGame:["Art\u0131k bu oyunda de\u011Filsin.","You are no longer in this game."],watching:["\u0130zliyorsun.","You are watching."],scoreSheet:["Yazboz","Score sheet"],roundOver:["El bitti","The round is over"],gameOver:["Oyun bitti","Game over"],gameAborted:["Oyun sonu\xE7suz bitti","The game ended with no result"],gameCalledOff:["Oyun iptal oldu: bir oyuncu ba\u015Flarken kalkt\u0131","Called off: a player left as it began"],gameServerFault:["Kesinti ya da ar\u0131za: oyun cezas\u0131z bitti","Ended by an outage or fault, at no cost"],gameAbandoned:["Oyuncular gitti; oyun kapat\u0131ld\u0131","Closed, because its players had gone"],stockRanOut:["Ortada ta\u015F kalmad\u0131; kimse bitemedi.","The stock ran out, and nobody finished."],roundVoid:["D\xF6rd\xFC de \xE7ift a\xE7t\u0131; el bozuldu.","All four opened with pairs, so the round is void."],finishedBy:["{name} eli bitirdi.","{name} finished."],multiplied:["\xC7arpan \xD7{n}: {ways}.","Multiplier \xD7{n}: {ways}."],fromHand:["elden biti\u015F","straight from the hand"],withPairs:["\xE7iftten biti\u015F","with pairs"],okeyOut:["okey atarak biti\u015F","on an okey"],reckoning:["Hesap","How it adds up"],thisRound:["Bu el","Round"],total:["Toplam","Total"],teamTotal:["Tak\u0131m","Team"],score:["puan","points"],finisher:["bitirdi","for finishing"],finishersPartner:["e\u015Fi bitirdi","as the partner finished"],notOpened:["a\xE7amad\u0131","for not opening"],leftInHand:["elde kalan","left in hand"],multiplier:["\xE7arpan","multiplier"],pairsOpener:["\xE7ift a\xE7t\u0131","for opening with pairs"],okeysHeld:["elde {n} okey","for {n} {n|okey|okeys} in hand"],times:["{name} ({n} kez)","{name} ({n} times)"],fineFor:["{cause}","for {cause}"],fineErased:["{n} ceza silindi: {cause}","{n} erased, for {cause}"],voidScore:["el bozuldu","as the round is void"],allRounds:["T\xFCm eller","All rounds"],lowIsGood:["D\xFC\u015F\xFCk puan kazan\u0131r","Lowest wins"],wonBy:["Kazanan: {names}","Won by {names}"],tie:["Berabere","It's a tie"],ratingNow:["Puan\u0131n {rating} ({points})","Your rating: {rating} ({points})"],nextRound:["Sonraki el ({n})","Next round ({n})"],nextRoundIn:["Yeni el geliyor ({n})","Next round in {n} s"],playAgain:["Bir daha","Play again"],backToTable:["Masaya d\xF6n","Back to the table"],verified:["Taray\u0131c\u0131n da\u011F\u0131t\u0131m\u0131 do\u011Frulad\u0131","Your browser verified the deal"],verifiedHow:["Ta\u015Flar, sunucunun oyundan \xF6nce taahh\xFCt etti\u011Fi kar\u0131\u015Ft\u0131rmayla ayn\u0131 \xE7\u0131kt\u0131.","The tiles match the shuffle that the server committed to before the game."],allVerified:["Taray\u0131c\u0131n b\xFCt\xFCn da\u011F\u0131t\u0131mlar\u0131 ({n}) do\u011Frulad\u0131","Your browser verified every deal ({n})"],allMatch:["B\xFCt\xFCn da\u011F\u0131t\u0131mlar ({n}) oyunun taahh\xFCd\xFCne uyuyor","Every deal ({n}) matches the game's commitment"],notChecked:["Da\u011F\u0131t\u0131m burada denetlenmedi","The deal was not checked here"],notCheckedHow:["Bir eli, yaln\u0131zca Ba\u015Flat'a bas\u0131lan ve da\u011F\u0131t\u0131lan ta\u015Flar\u0131 g\xF6ren taray\u0131c\u0131 do\u011Frulayabilir.","Only the browser that pressed Start, and saw the hand as it was dealt, can verify a round."],notVerified:["Da\u011F\u0131t\u0131m do\u011Frulanamad\u0131!","The deal failed its check!"],wrongCommitment:["A\xE7\u0131klanan s\u0131r, oyun ba\u015F\u0131ndaki taahh\xFCde uymuyor.","The revealed secret does not match the commitment."],wrongStart:["Bu oyun, taray\u0131c\u0131n rastgele katk\u0131s\u0131n\u0131 a\xE7\u0131klamadan \xF6nce masan\u0131n g\xF6sterdiklerine uymuyor.","This game differs from what the table showed before your browser revealed its random bytes."],ownLeftOut:["Taray\u0131c\u0131n\u0131n rastgele katk\u0131s\u0131 bu oyunun kar\u0131\u015Ft\u0131rmas\u0131na kat\u0131lmad\u0131.","Your browser's random bytes did not count in this game's shuffle."],withheld:["Rastgele katk\u0131s\u0131 a\xE7\u0131klanmad\u0131\u011F\u0131 i\xE7in kar\u0131\u015Ft\u0131rmaya kat\u0131lmayanlar: {names}.","The random bytes of {names} were withheld from the shuffle."],failedAfterReveal:["Taray\u0131c\u0131n rastgele katk\u0131s\u0131n\u0131 a\xE7\u0131klad\u0131ktan sonra bir ba\u015Flatma denemesi ba\u015Far\u0131s\u0131z oldu.","A start failed after your browser had revealed its random bytes."],chosenDeal:["Sunucu, bu oyunda bir da\u011F\u0131t\u0131m\u0131n test modunda se\xE7ildi\u011Fini bildiriyor.","The server says that a deal of this game was chosen in test mode."],wrongShuffle:["A\xE7\u0131klanan ta\u015Flar kar\u0131\u015Ft\u0131rmaya uymuyor.","The revealed tiles are not those of the shuffle."],wrongTiles:["G\xF6rd\xFC\u011F\xFCn ta\u015Flar kar\u0131\u015Ft\u0131rmaya uymuyor.","The tiles that you saw are not those of the shuffle."],replay:["Tekrar izle","Replay"],stillRunning:["Bu oyun s\xFCr\xFCyor. Bitince tekrar\u0131 izlenebilir.","This game is still running. It can be replayed once it has ended."],playersOnly:["Bu oyunu yaln\u0131zca oyuncular\u0131 g\xF6rebilir.","Only its players can see this game."],dealt:["Ta\u015Flar da\u011F\u0131t\u0131ld\u0131","The tiles are dealt"],byClock:["{name} (s\xFCresi doldu)","{name} (timed out)"],byBot:["{name} (yerine bot)","{name} (by a bot)"],did_draw:["{name} ortadan \xE7ekti","{name} drew a tile"],did_take:["{name} yandan ald\u0131","{name} took the discard"],did_returnTile:["{name} ta\u015F\u0131 geri b\u0131rakt\u0131","{name} gave the tile back"],did_lay:["{name} per indirdi","{name} laid tiles"],did_collect:["{name} geri toplad\u0131","{name} collected"],did_add:["{name} {tile} i\u015Fledi","{name} laid off the {tile}"],did_swap:["{name} {tile} verip okeyi ald\u0131","{name} swapped the {tile} for an okey"],did_discard:["{name} {tile} att\u0131","{name} discarded the {tile}"],move:["Hamle","Move"],firstMove:["Ba\u015Fa d\xF6n","To the deal"],previousMove:["\xD6nceki hamle","Previous move"],nextMove:["Sonraki hamle","Next move"],lastMove:["Sona git","To the end"],playOn:["Oynat","Play"],pause:["Duraklat","Pause"],help:["Nas\u0131l oynan\u0131r?","How to play"],helpTurn:["S\u0131ran gelince ortadan \xE7ek ya da solundakinin att\u0131\u011F\u0131n\u0131 al. Sonra sa\u011F\u0131ndaki yere bir ta\u015F at.","On your turn, draw from the stock or take the discard on your left. End it by discarding on your right."],helpRack:["Ta\u015Flar\u0131 s\xFCr\xFCkle, ya da \xF6nce ta\u015Fa sonra gidece\u011Fi yere dokun. Perlerin aras\u0131nda bo\u015Fluk b\u0131rak.","Drag tiles, or tap a tile and then where it goes. On your rack, leave a gap between melds."],helpOpen:["Per, ayn\u0131 renkten s\u0131ral\u0131 ya da farkl\u0131 renklerden ayn\u0131 say\u0131l\u0131 en az \xFC\xE7 ta\u015Ft\u0131r. Perlerin ya da \xE7iftlerin baraj\u0131 bulunca elini a\xE7. Y\u0131ld\u0131zl\u0131 okey her ta\u015F\u0131n yerine ge\xE7er.","A meld is three or more tiles: a run in one colour, or one number in different colours. Open by laying melds, or pairs, that reach the figure on the board. The starred okey is wild."],helpMeld:["Bir peri alt\u0131ndaki \xE7ubuktan tutarak, ya da bir ta\u015F\u0131na bas\u0131l\u0131 tutarak, masaya indir veya \u0131stakada ta\u015F\u0131.","Drag a whole meld by the bar under it, or by a long press on one of its tiles: to the board, or along the rack."],helpLayOff:["A\xE7t\u0131ktan sonra ta\u015Flar\u0131n\u0131 masadaki perlere i\u015Fleyebilirsin. \u0130\u015Fler ta\u015F ya da okey atmak cezad\u0131r.","Once open, you can add tiles to any meld on the board. Discarding such a tile, or an okey, is fined."],helpFinish:["Son ta\u015F\u0131n\u0131 atan eli bitirir. Oyun sonunda puan\u0131 en d\xFC\u015F\xFCk olan kazan\u0131r.","Discard your last tile to finish the round. The lowest total wins the game."],keyArrows:["Istakada gezin","Move along the rack"],keyCarry:["Ta\u015F\u0131 ya da peri kayd\u0131r","Carry the tile or meld"],keyEnter:["Ta\u015F\u0131 se\xE7, b\u0131rak","Pick up, put down"],keyWholeMeld:["Peri b\xFCt\xFCn olarak se\xE7","Pick up the whole meld"],keyLayMeld:["Peri masaya indir","Lay that meld"],toMelds:["Masadaki perlere ge\xE7","Go to the board's melds"]};var Ys={loading:["Y\xFCkleniyor\u2026","Loading\u2026"],reconnecting:["Ba\u011Flant\u0131 koptu, yeniden ba\u011Flan\u0131l\u0131yor\u2026","Connection lost. Reconnecting\u2026"],tryAgain:["Tekrar dene","Try again"],toLobby:["Salona d\xF6n","Back to the lobby"],back:["Geri","Back"],close:["Kapat","Close"],cancel:["Vazge\xE7","Cancel"],more:["Daha fazla","Show more"],testMode:["TEST MODU: da\u011F\u0131t\u0131m ve puanlar se\xE7ilebilir","TEST MODE: deals and ratings can be chosen"],lobby:["Salon","Lobby"],player:["Oyuncu","Player"],guestNumber:["Misafir {n}","Guest {n}"],deletedPlayer:["Silinmi\u015F oyuncu","Deleted player"],bot:["Bot","Bot"],botLevel:["Bot seviyesi","Bot level"],easy:["Kolay","Easy"],normal:["Orta","Normal"],hard:["Zor","Hard"],slogan:["Masa haz\u0131r, \xE7aylar taze.","The table is set. The tea is hot."],subSlogan:["\xDCye olmadan 101 oyna. Her elin da\u011F\u0131t\u0131m\u0131n\u0131 taray\u0131c\u0131n do\u011Frular.","Play 101 Okey with no sign-up. Your browser verifies every deal."],playBots:["Botlarla Oyna","Play against bots"],quickPlay:["Hemen Oyna","Quick play"],createTable:["Oyun Kur","New table"],botsMayFill:["Hemen Oyna: {n} sn sonra bo\u015F yerlere bot otursun","In quick play, bots fill the table after {n} s"],youHaveASeat:["Bir masada yerin var.","You have a seat at a table."],youAreQueued:["Hemen Oyna s\u0131ras\u0131ndas\u0131n.","You are in the queue for quick play."],backToQueue:["S\u0131raya d\xF6n","Back to the queue"],gameIsBeginning:["Oyun ba\u015Fl\u0131yor\u2026","The game is beginning\u2026"],yourGameIsOn:["Oyunun s\xFCr\xFCyor.","Your game is running."],privateTableIsOpen:["Kalkt\u0131\u011F\u0131n \xF6zel masa h\xE2l\xE2 a\xE7\u0131k.","The private table that you left is still open."],lostRemoved:["Masa sahibi seni masadan \xE7\u0131kard\u0131.","The host removed you from the table."],lostNoStart:["Ba\u015Flat'a zaman\u0131nda basmad\u0131\u011F\u0131n i\xE7in yerini kaybettin.","You lost your seat, as you did not press Start in time."],lostIdle:["Masada uzun s\xFCre bir \u015Fey olmad\u0131\u011F\u0131 i\xE7in masa kapand\u0131.","Your table closed, as nothing happened there for too long."],lostAway:["\xC7ok uzun s\xFCre uzakta kald\u0131\u011F\u0131n i\xE7in oyunu terk etmi\u015F say\u0131ld\u0131n; yerine bot ge\xE7ti.","You were away for too long, so you count as having left the game, and a bot took your seat."],lostStudio:["D\xFCzenleyici seni masadan kald\u0131rd\u0131.","The organiser took your seat away."],lostNoPartner:["E\u015Fin gelmedi\u011Fi ya da ayr\u0131ld\u0131\u011F\u0131 i\xE7in s\u0131radan \xE7\u0131kt\u0131n.","You are out of the queue, as your partner left or did not come."],lostCancelled:["Senin i\xE7in ayr\u0131lan masa iptal edildi.","The table that was reserved for you was cancelled."],lostAdmission:["Salona giri\u015Fin geri al\u0131nd\u0131\u011F\u0131 i\xE7in yerini kaybettin.","You lost your seat, as your buy-in was withdrawn."],lostAbsent:["Ba\u011Flant\u0131n birka\xE7 dakika kopuk kald\u0131\u011F\u0131 i\xE7in s\u0131radan \xE7\u0131kt\u0131n.","You are out of the queue, as you were offline for a few minutes."],lostStartFailed:["Oyunun ba\u015Flat\u0131lamad\u0131\u011F\u0131 i\xE7in masa kapand\u0131.","Your table closed, as its game could not begin."],onlineCounts:["{online} \xE7evrimi\xE7i \xB7 {playing} oyunda","{online} online \xB7 {playing} playing"],withBuyIn:["Giri\u015Fli","Buy-in"],salon:["Salon","Salon"],salons:["Salonlar","Salons"],mainSalon:["Ana salon","Main salon"],salonCounts:["{players} oyuncu \xB7 {tables} masa","{players} {players|player|players} \xB7 {tables} {tables|table|tables}"],byOrganiser:["Davetli","By invitation"],tables:["Masalar","Tables"],allTables:["T\xFCm\xFC","All"],withFreeSeat:["Bo\u015F yeri olan","With a free seat"],withBotSeat:["Botlu","With a bot's seat"],noTables:["\u015Eu an b\xF6yle bir masa yok. \u0130lk masay\u0131 sen kur!","No such tables just now. Open the first one!"],waiting:["Oyuncu bekliyor","Waiting"],playing:["Oynan\u0131yor","Playing"],watch:["\u0130zle","Watch"],sit:["Otur","Sit"],takeOver:["Botun yerine ge\xE7","Replace a bot"],substituteNote:["Botun ta\u015Flar\u0131n\u0131 ve \u015Fimdiye kadarki ceza puan\u0131n\u0131 devral\u0131rs\u0131n.","You get the bot's tiles, and its score so far."],substituteRated:["Yenilgin say\u0131lmaz; puan\u0131n 3000'in \xFCst\xFCnde de\u011Filse galibiyetin say\u0131l\u0131r.","A loss will not count; a win will, unless you are rated above 3000."],takeSeatOf:["{name} yerine ge\xE7","Replace {name}"],openTable:["Masay\u0131 Kur","Open the table"],rounds:["El say\u0131s\u0131","Rounds"],roundCount:["{n} el","{n} {n|round|rounds}"],turnTime:["Hamle s\xFCresi","Time for a turn"],seconds:["{n} sn","{n} s"],solo:["Tekli","Solo"],partners:["E\u015Fli","Partners"],partnersNote:["Kar\u015F\u0131l\u0131kl\u0131 oturanlar e\u015Ftir","Opposite seats play together"],assisted:["Yard\u0131ml\u0131","Assisted"],unassisted:["Yard\u0131ms\u0131z","Unassisted"],assistedNote:["Puan\u0131 ve i\u015Fler ta\u015Flar\u0131 g\xF6sterir","Shows points and playable tiles"],collectFine:["Cezal\u0131","Collect fine"],collectFineNote:["Geri toplamak ceza yazar","Taking melds back is fined"],rated:["Puanl\u0131","Rated"],ratedNote:["Sonu\xE7, oyuncular\u0131n puan\u0131n\u0131 de\u011Fi\u015Ftirir","The result changes the players' ratings"],privateIsUnrated:["Bu salonda \xF6zel masalar puans\u0131zd\u0131r","Private tables are unrated in this salon"],locked:["salonda sabit","fixed by the salon"],houseRules:["Kahve kurallar\u0131","House rules"],spectators:["\u0130zleyici","Spectators"],spectatorsNote:["Ba\u015Fkalar\u0131 oyunu izleyebilir","Others may watch"],noSpectators:["\u0130zleyicisiz","No spectators"],private:["\xD6zel masa","Private"],privateNote:["Yaln\u0131zca davet ba\u011Flant\u0131s\u0131yla","By invitation link only"],escalation:["Katlama","Openings raise the threshold"],escalationNone:["Katlamas\u0131z","Never"],escalationFirst:["\u0130lk a\xE7\u0131l\u0131\u015Fa","The first"],escalationEvery:["Her a\xE7\u0131l\u0131\u015Fa","Every one"],escalating:["Katlamal\u0131","Escalating once"],escalatingAlways:["S\xFCrekli katlamal\u0131","Escalating"],chatFree:["Serbest","Free"],chatPhrases:["Haz\u0131r s\xF6zler","Set phrases"],chatOff:["Kapal\u0131","Off"],phrasesOnly:["Haz\u0131r s\xF6zlerle sohbet","Set phrases only"],noChat:["Sohbetsiz","No chat"],start:["Ba\u015Flat","Start"],joinTable:["Masaya Otur","Take a seat"],host:["Masa sahibi","Host"],ready:["Haz\u0131r","Ready"],notReady:["Haz\u0131r de\u011Fil","Not ready"],freeSeat:["Bo\u015F","Free"],heldSeat:["Ayr\u0131lm\u0131\u015F","Held"],addBot:["Bot ekle","Add a bot"],fillWithBots:["Botlarla doldur","Fill with bots"],remove:["Masadan \xE7\u0131kar","Remove from the table"],removeTitle:["{name} masadan \xE7\u0131kar\u0131ls\u0131n m\u0131?","Remove {name}?"],removeNote:["Bu masaya bir daha oturamaz.","They will not be able to sit at this table again."],heldFor:["{name} bekleniyor","Held for {name}"],team:["{name} tak\u0131m\u0131","Team {name}"],holdSeat:["Yer ay\u0131r","Hold a seat"],holdSeatNote:["Kar\u015F\u0131ndaki koltuk e\u015Fine kal\u0131r","Keeps the opposite one for your partner"],releaseSeat:["B\u0131rak","Release"],invite:["Davet et","Invite"],invitationLink:["Davet ba\u011Flant\u0131s\u0131","Invitation link"],invitationNote:["Bu ba\u011Flant\u0131y\u0131 a\xE7an, masana oturabilir.","Whoever opens this link can sit at your table."],anySeatNote:["Bu ba\u011Flant\u0131y\u0131 a\xE7an, ayr\u0131lmam\u0131\u015F herhangi bir yere oturur; rakibin de olabilir.","Whoever opens this link takes any seat that is not held, perhaps as your opponent."],invitePartner:["E\u015F davet et","Invite a partner"],partnerLinkNote:["Kar\u015F\u0131ndaki koltuk ayr\u0131ld\u0131. Bu ba\u011Flant\u0131y\u0131 a\xE7an, e\u015Fin olarak oraya oturur.","The seat opposite you is held. Whoever opens this link sits there, as your partner."],sitAsPartner:["{name} ile e\u015F ol","Be {name}'s partner"],linkIsOld:["Bu davetin s\xFCresi dolmu\u015F. Yeni bir ba\u011Flant\u0131 iste.","This invitation has lapsed. Ask for a new link."],partnersSeatGone:["Davet edildi\u011Fin koltuk art\u0131k bo\u015F de\u011Fil.","The seat that you were invited to is gone."],copy:["Kopyala","Copy"],copied:["Ba\u011Flant\u0131 kopyaland\u0131.","The link is copied."],waitingForPlayers:["{n} oyuncu bekleniyor","Waiting for {n} more {n|player|players}"],unrated:["Puans\u0131z","Unrated"],willBeRated:["Bu oyun puanl\u0131 olacak.","This game will be rated."],ratedForSeason:["Bu oyun puanl\u0131 olacak, sezona da say\u0131lacak.","This game will be rated, and count for the season."],unratedByRules:["Puans\u0131z: masa b\xF6yle kuruldu.","Unrated: the table was set up so."],unratedByBot:["Bu oyun puans\u0131z: masada bot var.","This game is unrated: a bot sits here."],unratedByLineUp:["Puans\u0131z: ayn\u0131 oyuncular son 24 saatte birlikte \xE7ok s\u0131k oynad\u0131.","Unrated: the same players have played together too often in the last 24 hours."],lookingForPlayers:["Oyuncu aran\u0131yor: s\u0131rada {n} ki\u015Fi var","Looking for players: {n} in the queue"],lookingForPair:["Ba\u015Fka bir \xE7ift bekleniyor: s\u0131rada {n} ki\u015Fi var","Waiting for another pair: {n} in the queue"],waitingForPartner:["{name} daveti kabul edince s\u0131raya gireceksiniz","Waiting for {name} to accept"],ratedIfMatched:["D\xF6rt oyuncu bulunursa oyun puanl\u0131 olur.","If four players are found, the game is rated."],seasonIfMatched:["D\xF6rt oyuncu bulunursa oyun puanl\u0131 olur, sezona da say\u0131l\u0131r.","If four players are found, the game is rated, and counts for the season."],willBeUnrated:["Bu oyun puans\u0131z olacak.","This game will be unrated."],isUnrated:["Bu oyun puans\u0131z.","This game is unrated."],matchBinds:["Masa bulununca oyun hemen ba\u015Flar.","It begins as soon as you are matched."],retryingStart:["Oyun ba\u015Flat\u0131lamad\u0131; yeniden deneniyor.","The game could not begin. The table is trying again."],ticketGone:["Art\u0131k bu s\u0131rada de\u011Filsin.","You are no longer in this queue."],leaveQueue:["S\u0131radan \xE7\u0131k","Leave the queue"],leaveQueueTitle:["S\u0131radan \xE7\u0131k\u0131yor musun?","Leave the queue?"],leaveQueueFirst:["Hemen Oyna s\u0131ras\u0131ndas\u0131n. Devam etmek i\xE7in s\u0131radan \xE7\u0131kmal\u0131s\u0131n.","You are in the queue for quick play. To go on, you must leave it."],queueInstead:["O masaya d\xF6n\xFClemiyor; ayn\u0131 kurallarla Hemen Oyna s\u0131ras\u0131ndas\u0131n.","That table has no seat for you, so you are in the queue for the same rules."],cancelStart:["Haz\u0131r de\u011Filim","I'm not ready"],newTableInstead:["O masaya d\xF6n\xFClemiyor; ayn\u0131 kurallarla yeni bir masadas\u0131n.","That table has no seat for you, so you are at a new one with the same rules."],waitingForStart:["Herkes Ba\u015Flat'a bas\u0131nca oyun ba\u015Flar","The game begins when all have pressed Start"],shuffling:["Ta\u015Flar kar\u0131l\u0131yor\u2026","Shuffling the tiles\u2026"],botsComeIn:["Olmazsa {n} sn sonra botlarla puans\u0131z oyun","Otherwise, an unrated game with bots in {n} s"],startUndone:["Ba\u011Flant\u0131n koptu. Tekrar Ba\u015Flat'a bas.","You were gone for a while. Press Start again."],startWithin:["Yerini kaybetmemek i\xE7in {n} sn i\xE7inde ba\u015Flat","Start within {n} s to keep your seat"],replayLast:["Son oyunu izle","Replay the last game"],tableGone:["Bu masa kapand\u0131 ya da art\u0131k orada yerin yok.","This table has closed, or you no longer have a seat at it."],leave:["Masadan kalk","Leave"],leaveTitle:["Masadan kalk\u0131yor musun?","Leave the table?"],leaveIsFree:["S\xFCren bir oyun yok; kalkman\u0131n bir bedeli olmaz.","No game is running, so leaving costs nothing."],leaveUnrated:["Bu oyun puans\u0131z; kalkman\u0131n bir bedeli olmaz.","This game is unrated, so leaving costs nothing."],leaveRated:["Bu oyun puanl\u0131. Kalkarsan {n} puan kaybedersin; oyun terk ve yenilgi say\u0131l\u0131r.","This game is rated. Leaving costs you {n} rating {n|point|points}, and counts as an abandoned game and a loss."],leaveBan:["Ayr\u0131ca {n} dakika boyunca hi\xE7bir masaya oturamazs\u0131n.","It also keeps you from all tables for {n} {n|minute|minutes}."],leaveFirst:["Bir masada oturuyorsun. Devam etmek i\xE7in oradan kalkmal\u0131s\u0131n.","You have a seat at a table. To go on, you must give it up."],finishGameFirst:["\xD6nce s\xFCren oyununu bitir ya da masadan kalk.","Finish or leave your running game first."],leaveToBot:["Yerine bot ge\xE7er ve bu oyuna d\xF6nemezsin.","A bot takes your seat, and you cannot return to this game."],leaveEndsGame:["Masadaki son oyuncu oldu\u011Fun i\xE7in oyun sonu\xE7suz biter.","As you are the last player, the game ends with no result."],chat:["Sohbet","Chat"],message:["Mesaj","Message"],send:["G\xF6nder","Send"],mute:["Sustur: {name}","Mute {name}"],unmute:["Susturmay\u0131 kald\u0131r: {name}","Unmute {name}"],lineHidden:["susturuldu","muted"],report:["\u015Eik\xE2yet et","Report"],reportTitle:["Bu mesaj \u015Fik\xE2yet edilsin mi?","Report this message?"],reported:["\u015Eik\xE2yetin y\xF6neticilere iletildi.","Your report went to the moderators."],hello:["Merhaba","Hello"],goodLuck:["Bol \u015Fans","Good luck"],wellPlayed:["Tebrikler","Well played"],thanks:["Te\u015Fekk\xFCrler","Thanks"],sorry:["Kusura bakma","Sorry"],hurryUp:["Seri l\xFCtfen","A little faster, please"],beRightBack:["Hemen geliyorum","Be right back"],goodGame:["G\xFCzel oyundu","Good game"],oneMore:["Bir daha?","One more?"],goodbye:["Ho\u015F\xE7a kal\u0131n","Goodbye"]};var Ws={account:["Hesap","Account"],name:["Ad","Name"],nameNotBlank:["Ad yaln\u0131zca bo\u015Fluklardan olu\u015Famaz.","A name cannot be spaces alone."],password:["\u015Eifre","Password"],show:["G\xF6ster","Show"],hide:["Gizle","Hide"],register:["Kay\u0131t ol","Register"],registerNote:["Puan\u0131n seninle kal\u0131r, her cihazdan girebilirsin. \u015Eifren en az 8 karakter olsun.","Keep your rating, and play on any device. Use a password of 8 or more characters."],registered:["Kayd\u0131n tamam.","You are registered."],registerSuggestion:["Art\u0131k bir puan\u0131n var. Kaybetmemek ve her cihazdan oynamak i\xE7in kay\u0131t ol.","You have a rating now. Register to keep it safe, and to play on any device."],signIn:["Giri\u015F yap","Sign in"],noAccountYet:["Hesab\u0131n yok mu?","No account yet?"],forgotPassword:["\u015Eifreni mi unuttun?","Forgot your password?"],resetNote:["Oyunun destek ekibinden bir s\u0131f\u0131rlama kodu iste. Kodu ve en az 8 karakterlik yeni \u015Fifreni buraya yaz. \xD6b\xFCr cihazlardaki oturumlar\u0131n kapan\u0131r.","Ask the game's support for a reset code. Enter it here, with a new password of 8 or more characters. Your other devices are signed out."],resetCode:["S\u0131f\u0131rlama kodu","Reset code"],setPassword:["\u015Eifreyi kaydet ve giri\u015F yap","Set the password and sign in"],backToSignIn:["Giri\u015Fe d\xF6n","Back to signing in"],wrongResetCode:["Bu kod yanl\u0131\u015F, kullan\u0131lm\u0131\u015F ya da s\xFCresi dolmu\u015F. Az \xF6nce kulland\u0131ysan yeni \u015Fifrenle giri\u015F yap.","That code is wrong, used or expired. If you have just used it, sign in with your new password."],wrongPassword:["\u015Eifre yanl\u0131\u015F.","The password is wrong."],loseGuestTitle:["Misafir hesab\u0131n kaybolacak","Your guest account will be lost"],loseGuest:["Giri\u015F yaparsan {name} adl\u0131 misafire, puan\u0131na, oyunlar\u0131na ve arkada\u015Flar\u0131na bir daha ula\u015Famazs\u0131n. Saklamak i\xE7in \xF6nce kay\u0131t ol.","Once you sign in, you cannot get back to {name}, nor to that guest's rating, games and friends. To keep them, register first."],signInAnyway:["Yine de giri\u015F yap","Sign in anyway"],signInEnded:["Oturumun sona erdi; \u015Fimdi yeni bir misafirsin.","Your sign-in has ended, and you are now a new guest."],changeName:["Ad\u0131n\u0131 de\u011Fi\u015Ftir","Change your name"],guestNameNote:["Puan\u0131n ve oyunlar\u0131n seninle kal\u0131r.","Your rating and games stay yours."],nameNote:["Bundan sonra yeni ad\u0131nla giri\u015F yapars\u0131n.","From then on, you sign in with the new name."],nameChanged:["Ad\u0131n de\u011Fi\u015Fti.","Your name is changed."],nameIsStudios:["Ad\u0131n\u0131 oyunun kendi uygulamas\u0131ndan de\u011Fi\u015Ftir.","Change your name in the game's own app."],changePassword:["\u015Eifreni de\u011Fi\u015Ftir","Change your password"],passwordNote:["En az 8 karakter. \xD6b\xFCr cihazlardaki oturumlar\u0131n kapan\u0131r.","Use 8 or more characters. Your other devices are signed out."],oldPassword:["\u015Eimdiki \u015Fifre","Current password"],newPassword:["Yeni \u015Fifre","New password"],passwordChanged:["\u015Eifren de\u011Fi\u015Fti.","Your password is changed."],signIns:["Oturumlar","Sign-ins"],thisDevice:["Bu cihaz","This device"],unknownDevice:["Ads\u0131z cihaz","Unnamed device"],endSignIn:["Oturumu kapat","End"],signOut:["\xC7\u0131k\u0131\u015F yap","Sign out"],deleteAccount:["Hesab\u0131 sil","Delete the account"],deleteNote:["Ad\u0131n, \u015Fifren ve mesajlar\u0131n silinir; s\u0131ralamadan \xE7\u0131kars\u0131n. Bu geri al\u0131namaz. Cezan ya da hakk\u0131nda yeni bir \u015Fik\xE2yet varsa hesap hemen kapan\u0131r, daha sonra silinir.","Your name, password and messages are erased, and you leave the leaderboard. This cannot be undone. If you are banned, muted or recently reported, the account is closed now and erased later."],guestHasNoPassword:["Misafirsen \u015Fifreyi bo\u015F b\u0131rak.","If you are a guest, leave the password empty."],accountClosed:["Hesab\u0131n kapat\u0131ld\u0131. Silinece\u011Fi tarih: {date}.","Your account is closed, and will be erased on {date}."],reopenBySignIn:["O zamana kadar giri\u015F yaparsan hesab\u0131n\u0131 geri al\u0131rs\u0131n.","If you sign in before then, you get it back."],reopenAfterBan:["Ancak yasa\u011F\u0131n daha \xF6nce biterse giri\u015F yap\u0131p hesab\u0131n\u0131 geri alabilirsin.","You can sign in to get it back only if your ban ends before then."],closedForGuest:["Misafirler yeniden giri\u015F yapamad\u0131\u011F\u0131 i\xE7in hesab\u0131 geri alamazs\u0131n.","A guest cannot sign in again, so you cannot get it back."],friends:["Arkada\u015Flar","Friends"],myFriends:["Arkada\u015Flar\u0131m","My friends"],noFriends:["Hen\xFCz arkada\u015F\u0131n yok. Birini ad\u0131yla ara ya da masada ad\u0131na dokun.","No friends yet. Find someone by name, or tap their name at a table."],friendRequests:["\u0130stekler","Requests"],findPlayer:["Oyuncu bul","Find a player"],findPlayerNote:["Ad\u0131n\u0131 tam yaz. Ba\u015Fkalar\u0131 seni {name} ad\u0131yla bulur.","Type their whole name. Others find you as {name}."],find:["Ara","Find"],nobodyFound:["Bu adda ba\u015Fka bir oyuncu yok.","No other player has that name."],addFriend:["Arkada\u015F ekle","Add as a friend"],takeRequestBack:["\u0130ste\u011Fi geri al","Cancel the request"],accept:["Kabul et","Accept"],decline:["Reddet","Decline"],unfriend:["Arkada\u015Fl\u0131ktan \xE7\u0131kar","Remove from friends"],unfriendNote:["{name} ile art\u0131k arkada\u015F olmayacaks\u0131n\u0131z.","You and {name} will no longer be friends."],asksToBeFriend:["{name} seninle arkada\u015F olmak istiyor.","{name} asks to be your friend."],isNowFriend:["{name} art\u0131k arkada\u015F\u0131n.","{name} is now your friend."],invisible:["\xC7evrimd\u0131\u015F\u0131 g\xF6r\xFCn","Appear offline"],isOnline:["\xC7evrimi\xE7i","Online"],isWaiting:["Masada bekliyor","Waiting at a table"],isPlaying:["Oyunda","Playing"],friendWasRemoved:["Bu masadan \xE7\u0131kar\u0131ld\u0131\u011F\u0131 i\xE7in davet edilemez.","They were removed from this table, so they cannot be invited."],isOffline:["\xC7evrimd\u0131\u015F\u0131","Offline"],inviteToTable:["Masaya \xE7a\u011F\u0131r","Invite to a table"],queueAsPartners:["E\u015Fli Hemen Oyna","Quick play as partners"],invitation:["Davet","Invitation"],invitesYou:["{name} seni masas\u0131na \xE7a\u011F\u0131r\u0131yor.","{name} invites you to their table."],invitesAsPartner:["{name} seni e\u015Fi olmaya \xE7a\u011F\u0131r\u0131yor.","{name} invites you to be their partner."],declined:["{name} davetini reddetti.","{name} declined your invitation."],inviteTitle:["Davet et: {name}","Invite {name}"],whichSide:["Bu masa e\u015Fli. Arkada\u015F\u0131n hangi tarafta oynas\u0131n?","This is a partners table. On which side should they play?"],oneSideLeft:["Bu masa e\u015Fli ve yaln\u0131zca bir tarafta yer var.","This is a partners table, and only one side has a seat."],asPartner:["E\u015Fim olsun","As my partner"],asOpponent:["Rakibim olsun","As an opponent"],aboutPlayer:["Se\xE7enekler: {name}","Options for {name}"],block:["Engelle","Block"],blockTitle:["{name} engellensin mi?","Block {name}?"],blockNote:["Ondan mesaj, istek ve davet almazs\u0131n; kurdu\u011Fun masalar\u0131 g\xF6remez. Engeli bu men\xFCden ya da Arkada\u015Flar sayfas\u0131ndan kald\u0131rabilirsin.","You get no chat, request or invitation from them, and they cannot see the tables that you host. You can undo this in their menu, or under Friends."],blocked:["{name} engellendi.","{name} is blocked."],blockedPlayers:["Engellenenler","Blocked players"],unblock:["Engeli kald\u0131r","Unblock"],reportName:["Uygunsuz ad","Their name"],reportCheating:["Hile","Cheating"],comment:["A\xE7\u0131klama (iste\u011Fe ba\u011Fl\u0131)","Comment (optional)"],myGames:["Oyunlar\u0131m","My games"],noGames:["Hen\xFCz oyun oynamad\u0131n.","You have played no game yet."],yourPlace:["{n}. oldun","Place {n}"],youLeft:["Oyundan ayr\u0131ld\u0131n","You left"],noResult:["Sonu\xE7suz","No result"],profile:["Profil","Profile"],myProfile:["Profilim","My profile"],leaderboard:["S\u0131ralama","Leaderboard"],allTime:["Genel","All time"],season:["Sezon","Season"],seasonPoints:["Puan","Points"],seasonNote:["Sezona, salonun kendi kurallar\u0131yla oynanan puanl\u0131 Hemen Oyna oyunlar\u0131 say\u0131l\u0131r.","A season counts rated games of quick play at the salon's own rules."],top:["En iyiler","Top"],aroundMe:["\xC7evremdekiler","Around me"],previousPage:["\xD6nceki sayfa","Previous page"],nextPage:["Sonraki sayfa","Next page"],rating:["Puan","Rating"],rank:["S\u0131ra","Rank"],games:["Oyun","Games"],wins:["Galibiyet","Wins"],losses:["Yenilgi","Losses"],abandoned:["Terk","Abandoned"],winRate:["Kazanma","Win rate"],ratingHistory:["Puan ge\xE7mi\u015Fi","Rating history"],chartOf:["Puan grafi\u011Fi: ba\u015Fta {from}, \u015Fimdi {to}","Rating chart, from {from} to {to}"],noRatedGames:["Hen\xFCz puanl\u0131 oyun yok. D\xF6rt ki\u015Fiyle, botsuz ba\u015Flayan oyunlar puanl\u0131d\u0131r.","No rated games yet. A rated game starts with four people and no bot."],win:["Galibiyet","Win"],loss:["Yenilgi","Loss"],tied:["Beraberlik","Tie"],adjusted:["D\xFCzeltme","Correction"],voided:["Oyun iptal edildi","Game voided"],waived:["Say\u0131lmad\u0131","Not counted"],waivedWhy:["Botun yerine ge\xE7enin yenilgisi, 3000 puan\u0131n \xFCst\xFCndeyse galibiyeti de say\u0131lmaz. Uzaktayken ya da ta\u015Flar\u0131n \xE7o\u011Funu bot veya sunucu atm\u0131\u015Fken kazan\u0131lan oyun da say\u0131lmaz.","A substitute's loss does not count, nor their win above a rating of 3000, nor a win while away or with most discards made by a bot or the clock."],waivedSubstitute:["Botun yerine ge\xE7enin yenilgisi, 3000 puan\u0131n \xFCst\xFCndeyse galibiyeti de say\u0131lmaz.","A substitute's loss does not count, nor their win above a rating of 3000."],waivedAway:["Uzaktayken kazan\u0131lan oyun say\u0131lmaz.","A win does not count while you are away."],waivedUnattended:["Ta\u015Flar\u0131n\u0131n \xE7o\u011Funu bot ya da s\xFCren doldu\u011Fu i\xE7in sunucu att\u0131; bu y\xFCzden galibiyet puan getirmez.","A bot or the clock made most of your discards, so a win brings you no rating."],leftGame:["Oyunu terk etti","Left the game"],struck:["Galibiyet s\u0131n\u0131r\u0131: silindi","Struck by the cap on wins"]};var dd={...Ys,...Ws,...Vs},md=navigator.languages.map(e=>e.slice(0,2)).find(e=>e==="tr"||e==="en"),$s=eu("language",null),d0=()=>$s.value??md??"en";function zs(){$s.value=d0()==="tr"?"en":"tr"}h0(()=>{document.documentElement.lang=d0()});function r0([e,t],n={}){return(d0()==="tr"?e:t).replace(/\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g,(o,r,s,i="")=>{let c=String(n[r]??"");return s===void 0?c:c==="1"?s:i})}var f=(e,t)=>r0(dd[e],t);var le=e=>e>0?`+${e}`:String(e).replace("-","\u2212"),k0=e=>e>0?String(e):le(e),js=e=>e.toLocaleString(d0(),{style:"percent"});function at(){let e=d0()==="tr"?"English":"T\xFCrk\xE7e";return a("button",{type:"button",class:"round","aria-label":e,title:e,onClick:zs,children:d0()==="tr"?"EN":"TR"})}var pd=4500,fd=60,Mo=J(void 0),Xs;function Pe(e,t=!1){Mo.value={text:e,bad:t},clearTimeout(Xs),Xs=setTimeout(Go,Math.max(pd,fd*e.length))}function Go(){Mo.value=void 0}var Co=class extends Error{};async function tu(e){try{return await e(),!0}catch(t){return t instanceof Co||Pe(ie.explain(t),!0),!1}}function Qs({offline:e}){let t=p0(null),n=Mo.value;return m0(()=>{t.current?.togglePopover?.(!1),t.current?.togglePopover?.(!0)},[n]),a("div",{class:"notices",popover:"manual",role:"alert",ref:t,children:[e&&a("p",{class:"notice offline",children:f("reconnecting")}),n&&a("p",{class:n.bad?"notice bad":"notice",children:n.text})]})}var qt=J(new Map),nu=new Set,Zs=[];async function yd(){let e=Zs.splice(0);try{let t=await ie.players(e);qt.value=new Map([...qt.value,...e.map(n=>[n,t.get(n)?.name??null])])}catch{for(let t of e)nu.delete(t)}}function v0(e){let t=ie.own();if(e===t?.id)return t.name;nu.has(e)||(nu.add(e),Zs.push(e)===1&&queueMicrotask(yd));let n=qt.value.get(e);return n===null?f("deletedPlayer"):n??"\u2026"}var Fo=({playerId:e,name:t})=>t||v0(e);function Js(){nu.clear(),qt.value=new Map(qt.value)}function Ht({title:e,onClose:t,kind:n,children:u,footer:o}){let r=p0(null);return z0(()=>{let i=r.current;return i?.showModal(),(i?.querySelector("[autofocus]:enabled")??i)?.focus(),()=>i?.close()},[]),a("dialog",{ref:r,class:n,tabIndex:-1,"aria-label":e,onCancel:i=>{i.target===r.current&&(i.preventDefault(),t())},children:[a("header",{children:[a("h2",{children:e}),a($0,{icon:"close",label:f("close"),onClick:t})]}),a("div",{class:"content",children:u}),o&&a("footer",{children:o})]})}var m_=document.title;function G0(e,t){let[n,u]=A({});return m0(()=>{let o=!0;return e().then(r=>o&&u({value:r}),r=>o&&u({error:r})),()=>{o=!1}},t),n}function ei(e,t){let{value:n,error:u}=G0(()=>e(""),t),[o,r]=A([]);if(!n)return{error:u};let s=o[0]===n?o:[n],i=s.at(-1)?.nextPageToken;return{pages:s,more:i?async()=>r([...s,await e(i)]):void 0}}function uu(){let[e,t]=A(!1);return[e,n=>(t(!0),Go(),tu(n).finally(()=>t(!1)))]}function ti(e,t){let n=()=>e&&t.isKnown?Math.max(0,Math.ceil(t.msUntil(e)/1e3)):void 0,[,u]=A(n);return m0(()=>{if(!e)return;let o=setInterval(()=>u(n()),200);return()=>clearInterval(o)},[e,t]),n()}function Kt({run:e,disabled:t,...n}){let[u,o]=uu();return a("button",{type:"button",disabled:u||t,onClick:()=>o(e),...n})}function ni({more:e}){return e?a(Kt,{class:"more",run:e,children:f("more")}):null}var G=e=>e?be(e).toLocaleString(d0(),{dateStyle:"medium",timeStyle:"short"}):"",Bo=e=>new Date(e).toLocaleDateString(d0(),{day:"numeric",month:"short",timeZone:"UTC"}),n0=(e,t=0)=>e.toLocaleString(d0(),{maximumFractionDigits:t});function ou(e,t,n){let u=URL.createObjectURL(new Blob([n],{type:t}));Object.assign(document.createElement("a"),{href:u,download:e}).click(),setTimeout(()=>URL.revokeObjectURL(u),6e4)}var bd={TOKEN_INVALID:["Bu anahtar ge\xE7ersiz ya da iptal edilmi\u015F.","That key is wrong, or was revoked."],ROLE_TOO_LOW:["Anahtar\u0131n\u0131z\u0131n rol\xFC buna izin vermiyor.","Your key's role does not allow that."],PLAYER_NOT_FOUND:["B\xF6yle bir oyuncu yok, ya da silinmi\u015F.","There is no such player, or they were deleted."],GAME_NOT_FOUND:["B\xF6yle bir oyun yok, ya da art\u0131k saklanm\u0131yor.","There is no such game, or it is no longer kept."],REPORT_NOT_FOUND:["B\xF6yle bir \u015Fik\xE2yet yok, ya da art\u0131k saklanm\u0131yor.","There is no such report, or it is no longer kept."],REPORT_CLAIMED:["Bu \u015Fik\xE2yeti {owner} \xFCstlenmi\u015F. \xD6nce devral\u0131n.","{owner} has claimed this report. Take it over first."],REPORT_RESOLVED:["Bu \u015Fik\xE2yeti {owner} zaten sonu\xE7land\u0131rm\u0131\u015F.","{owner} has already resolved this report."],KEY_NAME_TAKEN:["Bu ad ya da benzeri ba\u015Fka bir anahtarda var.","Another key has that name, or one like it."],NAME_TAKEN:["Bu ad ya da benzeri ba\u015Fka bir oyuncuda var.","Another player has that name, or one like it."],NAME_NOT_ALLOWED:["Bu adda yasakl\u0131 bir s\xF6zc\xFCk var.","That name has a blocked word."],GAME_RUNNING:["Oyun hen\xFCz bitmedi. Ta\u015Flar ancak oyun bitince g\xF6r\xFCl\xFCr.","The game has not ended. Its tiles are shown only after the end."],GAME_OVER:["Bu oyun zaten bitmi\u015F.","That game has already ended."],RECORD_EXPIRED:["Bu oyunun hamleleri art\u0131k saklanm\u0131yor.","This game's moves are no longer kept."],RECORD_DAMAGED:["Bu oyunun hamle kayd\u0131 bozulmu\u015F.","The record of this game's moves is damaged."],ADMISSION_USED:["Bu bahis bir oyunda kullan\u0131lm\u0131\u015F.","A game has already used that stake."],TABLE_NOT_WAITING:["Oyuncunun oyunu ba\u015Flam\u0131\u015F.","The player's game has begun."],TOO_MANY_GAMES:["Bu d\xF6nemde {limit} oyundan fazlas\u0131 var. Daha k\u0131sa bir d\xF6nem se\xE7in.","That period has more than {limit} games. Choose a shorter one."],TOO_MANY_SALONS:["En \xE7ok {limit} salon a\xE7\u0131labilir.","There can be at most {limit} salons."],SALON_FROM_SETTINGS:["Bu kimlik, sunucu ayarlar\u0131ndaki bir salona ait.","A salon in the server's settings has that id."],SIGN_IN_DISABLED:["Bu sunucuda \u015Fifreyle giri\u015F kapal\u0131.","Passwords are turned off on this server."],INVALID_FIELD:["\u201C{field}\u201D alan\u0131 ge\xE7erli de\u011Fil. Sunucunun yan\u0131t\u0131: {message}","A value is not valid: {message}"]},hd=["Sunucu yan\u0131t vermedi. Tekrar deneyin; ayn\u0131 i\u015Flem iki kez yap\u0131lmaz.","The server did not answer. Try again: nothing is done twice."],_d=["Bu yap\u0131lamad\u0131. Sunucunun yan\u0131t\u0131: {message}","That failed: {message}"],Vt=class extends Error{};function Le(e){if(e instanceof Vt)return e.message;if(e instanceof u0)return r0(hd);let t=e instanceof a0?e:void 0,n=e instanceof Error?e.message:String(e);return r0(t?.reason&&bd[t.reason]||_d,{...t?.figures,message:n})}var ui={games:["Oyunlar","Games"],game:["Oyun","Game"],gameId:["Oyun kimli\u011Fi","Game id"],openGame:["Oyunu a\xE7","Open the game"],onlyRunning:["Yaln\u0131zca s\xFCrenler","Only running games"],running:["S\xFCr\xFCyor","Running"],began:["Ba\u015Flang\u0131\xE7","Began"],ended:["Biti\u015F","Ended"],place:["S\u0131ra","Place"],placed:["{n}. s\u0131ra","Place {n}"],penalty:["Ceza","Penalty"],leftIt:["Terk etti","Left"],void:["\u0130ptal edildi","Void"],substitute:["Yerine oturan","Substitute"],dropped:["Oyundan d\xFC\u015Ft\xFC: {time}","Dropped out on {time}"],droppedLosing:["Kaybederken d\xFC\u015Ft\xFC: {time}","Dropped out while losing, on {time}"],discardsTaken:["Att\u0131\u011F\u0131 ta\u015Flar\u0131 alan","Their discards taken by"],whoTook:["Kim kimin ta\u015F\u0131n\u0131 ald\u0131","Who took whose discards"],whoTookNote:["Al\u0131nan ta\u015Flar / at\u0131lan ta\u015Flar. Botlar, at\u0131lan on ta\u015Ftan yakla\u015F\u0131k birini al\u0131r. Ok, koltu\u011Fun el de\u011Fi\u015Ftirdi\u011Fini g\xF6sterir.","Tiles taken / tiles discarded. Bots take about one discard in ten. An arrow means that the seat changed hands."],tookFrom:["{giver} att\u0131, {taker} ald\u0131","{taker} took from {giver}"],noneTaken:["Bu elde hen\xFCz kimse yandan ta\u015F almad\u0131.","Nobody has taken a discard yet in this round."],endGame:["Oyunu bitir","End game"],endGameNote:["Oyun sonu\xE7suz biter. Oyunda kalanlar\u0131n bahisleri iade edilir.","The game ends with no result. Those who are still in it get their stakes back."],voidGame:["Oyunu iptal et","Void game"],voidGameNote:["Oyunun puanlara ve sezona etkisi geri al\u0131n\u0131r. Bahisler oldu\u011Fu gibi kal\u0131r.","All that the game did to ratings and the season is taken back. Its stakes stay as they were settled."],voidGames:["Oyunlar\u0131n\u0131 iptal et","Void games"],voidGamesNote:["Ba\u015F\u0131ndan kat\u0131ld\u0131\u011F\u0131 ve bu d\xF6nemde biten b\xFCt\xFCn oyunlar iptal edilir. Herkes kaybetti\u011Fi puan\u0131 geri al\u0131r, kazand\u0131\u011F\u0131n\u0131 geri verir.","All games that they began and that ended in this period are voided. Everyone gets back the points that they lost in them, and gives back those that they won."],firstDay:["\u0130lk g\xFCn (bo\u015Fsa t\xFCm\xFC)","First day (all if empty)"],lastDay:["Son g\xFCn (bo\u015Fsa bug\xFCn)","Last day (today if empty)"],voidCount:["{n} oyun iptal edilecek.","{n} {n|game|games} will be voided."],voidStakes:["Bunlar\u0131n {n} tanesi bahisliydi; bahisler oldu\u011Fu gibi kal\u0131r.","{n} of them had stakes, which stay as they were settled."],seasons:["Sezonlar","Seasons"],seasonPoints:["Sezon puan\u0131","Season points"],seasonsNote:["\u0130\u015Faretli bir oyuncuya \xF6d\xFCl vermeden \xF6nce kan\u0131tlar\u0131na bak\u0131n.","Look at a marked player's evidence before you give them a prize."],suspected:["\u015E\xFCpheli","Under suspicion"],suspicions:["\u015E\xFCpheliler","Suspicions"],suspicionsNote:["Son 30 g\xFCn\xFCn oyunlar\u0131na g\xF6re, en \u015F\xFCpheliden ba\u015Flayarak. Bunlar kesin kan\u0131t de\u011Fildir ve kimse kendili\u011Finden cezaland\u0131r\u0131lmaz. Karar vermeden \xF6nce birka\xE7 oyunu izleyin.","From the games of the last 30 days, most suspicious first. This is no proof, and nobody is punished automatically. Watch a few of the games before you decide."],nobodySuspected:["\u015Eu anda \u015F\xFCpheli kimse yok.","Nobody is under suspicion."],evidence:["Hile belirtileri","Evidence of cheating"],noEvidence:["Son 30 g\xFCn\xFCn oyunlar\u0131nda ola\u011Fan d\u0131\u015F\u0131 bir \u015Fey yok.","Nothing stands out in their games of the last 30 days."],scoreListed:["\u015E\xFCpheli: {n}","Suspicious: {n}"],scoreLow:["Zay\u0131f belirti: {n}","Weak signs: {n}"],helpers:["Ona yard\u0131m ediyor olabilecek hesaplar:","Accounts that may be helping:"],examples:["\xD6rnek oyunlar:","Example games:"],nAccounts:["{n} hesap","{n} accounts"],frequentMeetings:["{name}, {total} oyunda {others} ile toplam {count} kez kar\u015F\u0131la\u015Ft\u0131. Rastlant\u0131yla bu say\u0131 yakla\u015F\u0131k {expected} olurdu.","In {total} games, {name} met {others} {count} times in all. By chance it would be about {expected}."],oneWayResults:["Puanlar ya da bahisler tek y\xF6ne ak\u0131yor: {name}, {others} ile oynad\u0131\u011F\u0131 {total} oyunun {count} tanesini \xF6nde bitirdi. \xC7ok daha iyi bir oyuncu i\xE7in bu say\u0131 yakla\u015F\u0131k {expected} olurdu.","Points or stakes flow one way: {name} finished ahead of {others} in {count} of {total} games. A far better player would do so in about {expected}."],feeding:["{others} i\u015Fe yarar ta\u015Flar at\u0131yor: att\u0131\u011F\u0131 {total} ta\u015F\u0131n {count} tanesini {name} ald\u0131. Ola\u011Fan say\u0131 yakla\u015F\u0131k {expected}.","{others} keeps discarding usable tiles: {name} took {count} of {total}. About {expected} is usual."],newAccountsLose:["Yeni hesaplar hep ayn\u0131 ki\u015Fiye kaybediyor: {name}, ba\u015Fkas\u0131yla pek oynamayan {others} kar\u015F\u0131s\u0131nda {total} oyunun {count} tanesini \xF6nde bitirdi.","New accounts lose to one winner: {name} finished ahead of {others} in {count} of {total} games. They play with hardly anyone else."],jointDropouts:["{name} ile {others}, {total} ortak oyunun {count} tanesinde kaybederken birlikte oyundan d\xFC\u015Ft\xFC.","{name} and {others} dropped out together while losing, in {count} of their {total} games."],sharedAddress:["{name} ile {others} ayn\u0131 a\u011F adresinden oynad\u0131. Bu adresi toplam {total} hesap kulland\u0131.","{name} played from the same network address as {others}. In all, {total} accounts have used it."],dismissSuspicion:["\u015E\xFCpheyi kald\u0131r","Dismiss suspicion"],dismissSuspicionNote:["Oyuncu ve grubu listeden \xE7\u0131kar. Bundan sonra yaln\u0131zca yeni oyunlar\u0131 de\u011Ferlendirilir.","The player and their group leave the list. From now on, only their new games count as evidence."]};var oi={figures:["\u0130statistikler","Figures"],figuresNote:["Aktif oyuncu, o g\xFCn biten bir oyunda oturmu\u015F oyuncudur. Bir g\xFCn\xFCn de\u011Ferleri i\xE7in grafi\u011Fe dokunun. Salon se\xE7imi yaln\u0131zca oyunlar\u0131 ve beklemeleri s\xFCzer.","An active player sat in a game that ended on that day. Point at a chart for one day's values. The choice of salon filters only games and waits."],period:["D\xF6nem","Period"],nDays:["{n} g\xFCn","{n} days"],allSalons:["B\xFCt\xFCn salonlar","All salons"],downloadCsv:["CSV indir","Download CSV"],todaySoFar:["Bug\xFCn (\u015Fu ana kadar)","Today so far"],playersByDay:["Aktif ve yeni oyuncular","Active and new players"],activePlayers:["Aktif","Active"],newPlayers:["Yeni","New"],retention:["Elde tutma: yeni oyuncular\u0131n geri d\xF6nme oran\u0131","Retention: the day's new players who played later"],activeAfterOneDay:["1. g\xFCn","Day 1"],activeAfterSevenDays:["7. g\xFCn","Day 7"],activeAfterThirtyDays:["30. g\xFCn","Day 30"],gamesBySalon:["Salona g\xF6re oyunlar","Games by salon"],gamesByKind:["T\xFCre g\xF6re oyunlar","Games by kind"],quickPlayGames:["Hemen Oyna","Quick play"],publicTableGames:["A\xE7\u0131k masa","Public table"],privateTableGames:["\xD6zel masa","Private table"],reservedTableGames:["Ayr\u0131lm\u0131\u015F masa","Reserved table"],other:["Di\u011Fer","Other"],waits:["S\u0131rada bekleme","Waits in the queue"],medianWaitSeconds:["Ortanca","Median"],p90WaitSeconds:["%90'l\u0131k dilim","90th percentile"],sharesOfGames:["Oyunlar i\xE7indeki paylar","Shares of the games"],leftGames:["Biri terk etti","Someone left"],gamesWithBots:["Botla ba\u015Flad\u0131","Began with a bot"],stakedGames:["Bahisli","With stakes"],ratedGames:["Puanl\u0131","Rated"],salons:["Salonlar","Salons"],salonsNote:["De\u011Fi\u015Fiklikler bir saniye i\xE7inde ge\xE7erli olur. A\xE7\u0131k masalar kendi kurallar\u0131yla devam eder.","A change takes effect within a second. Tables that are open keep their rules."],fromSettings:["Sunucu ayarlar\u0131ndan","From the server's settings"],newSalon:["Yeni salon","New salon"],editSalon:["D\xFCzenle","Edit"],createSalon:["Salonu a\xE7","Create salon"],saveSalon:["Salonu kaydet","Save salon"],salonId:["Kimlik","Id"],salonIdNote:["\u0130ngilizce harfler, rakamlar, - ve _","English letters, digits, - and _"],salonIdTaken:["Bu kimlikte bir salon zaten var.","A salon with that id already exists."],salonChanged:["Bu salonu az \xF6nce ba\u015Fkas\u0131 de\u011Fi\u015Ftirdi. Formu kapat\u0131p yeniden a\xE7\u0131n.","Somebody else has just changed this salon. Close this form, and open it again."],minRating:["En d\xFC\u015F\xFCk puan","Lowest rating"],maxRating:["En y\xFCksek puan","Highest rating"],position:["Listedeki s\u0131ras\u0131","Position in the list"],admission:["Bahisli","Stakes"],admissionNote:["Her oyun i\xE7in st\xFCdyodan giri\u015F gerekir. Sonradan de\u011Fi\u015Fmez.","Each game takes an admission. This cannot be changed later."],studioOnly:["Yerleri st\xFCdyo da\u011F\u0131t\u0131r","Only the studio seats players"],bots:["Bot oturtulabilir","Bots allowed"],substitutes:["Botun yerine ge\xE7ilebilir","Substitutes allowed"],privateTables:["\xD6zel masa kurulabilir","Private tables allowed"],ratedPrivateTables:["\xD6zel masalar puanl\u0131 olabilir","Private tables can be rated"],closed:["Kapal\u0131","Closed"],closedNote:["Oyunculara g\xF6sterilmez; yeni masa kurulamaz.","Hidden from players, with no new tables."],defaultRules:["Varsay\u0131lan kurallar","Default rules"],lockedRules:["Masalar\u0131n de\u011Fi\u015Ftiremeyece\u011Fi kurallar","Rules that tables cannot change"],setField:["Etiket ver","Set label"],setFieldNote:["Etiketleri, \xF6rne\u011Fin bahis tutar\u0131n\u0131, b\xFCt\xFCn oyuncular g\xF6r\xFCr. De\u011Feri bo\u015F b\u0131rak\u0131rsan\u0131z etiket silinir.","All players see a salon's labels, such as its stake. An empty value removes the label."],fieldName:["Etiket","Label"],fieldValue:["De\u011Fer","Value"],maintenance:["Bak\u0131m","Maintenance"],newGames:["Yeni oyunlar","New games"],paused:["Durduruldu","Paused"],allowed:["A\xE7\u0131k","Allowed"],runningGames:["S\xFCren oyunlar","Running games"],playersOnline:["\xC7evrimi\xE7i oyuncular","Players online"],lowestVersion:["En d\xFC\u015F\xFCk uygulama s\xFCr\xFCm\xFC","Lowest app version"],anyVersion:["S\u0131n\u0131r yok","Any"],pause:["Yeni oyunlar\u0131 durdur","Pause new games"],pauseNote:["S\xFCren oyunlar sonuna kadar oynan\u0131r; yenisi ba\u015Flamaz.","Running games are played to their end, and no new one begins."],resume:["Yeni oyunlar\u0131 a\xE7","Allow new games"],notice:["Duyuru","Notice"],setNotice:["Duyuruyu de\u011Fi\u015Ftir","Change notice"],noticeNote:["B\xFCt\xFCn oyuncular g\xF6r\xFCr. Kald\u0131rmak i\xE7in alanlar\u0131 bo\u015Falt\u0131n.","All players see it. Empty the fields to take it down."],setVersion:["En d\xFC\u015F\xFCk s\xFCr\xFCm\xFC de\u011Fi\u015Ftir","Change lowest version"],versionNote:["Daha eski uygulamalar giri\u015F yapamaz. S\u0131n\u0131r\u0131 kald\u0131rmak i\xE7in bo\u015F b\u0131rak\u0131n.","Older apps cannot sign in. Leave it empty to let any version in."],audit:["\u0130\u015Flem kayd\u0131","Audit log"],keyName:["Anahtar\u0131n ad\u0131","Key's name"],withAdmissions:["Bahis giri\u015Fleri de","With admissions"],filter:["S\xFCz","Filter"],keys:["Anahtarlar","Keys"],keysNote:["Her ki\u015Fiye ve her programa ayr\u0131 bir anahtar verin. Sunucu ayarlar\u0131ndaki anahtarlar burada listelenmez.","Give each person and each program their own key. Keys from the server's settings are not listed here."],keyNameNote:["\u0130\u015Flem kayd\u0131nda bu ad g\xF6r\xFCn\xFCr.","The audit log shows this name."],createKey:["Anahtar olu\u015Ftur","Create key"],secretOnce:["\u015Eimdi kopyalay\u0131n: bir daha g\xF6sterilmez.","Copy it now: it is not shown again."],role:["Rol","Role"],viewer:["\u0130zleyici","Viewer"],viewerNote:["Yaln\u0131zca okur.","Only reads."],support:["Destek","Support"],supportNote:["\u015Eik\xE2yetleri sonu\xE7land\u0131r\u0131r, yapt\u0131r\u0131m uygular, d\xFCzeltir, veri indirir ve hesap siler.","Also resolves reports, moderates, corrects, exports and deletes."],admin:["Y\xF6netici","Admin"],adminNote:["Her \u015Feyi yapar: oyuncu olarak giri\u015F, salonlar, bak\u0131m ve anahtarlar.","Does everything: signing in as a user, salons, maintenance and keys."],revoke:["Anahtar\u0131 iptal et","Revoke"],revokeNote:["Bu anahtar ve onunla verilen s\u0131f\u0131rlama kodlar\u0131 hemen \xE7al\u0131\u015Fmaz olur.","This key, and the reset codes that it made, stop working at once."],revokedOn:["\u0130ptal edildi: {time}","Revoked on {time}"]};var ai={console:["Konsol","Console"],key:["Anahtar","Key"],signInNote:["Y\xF6neticinizin size verdi\u011Fi anahtar\u0131 yap\u0131\u015Ft\u0131r\u0131n. \u0130lk giri\u015Fte sunucunun anahtar\u0131n\u0131 kullan\u0131n: \u201Cokey101 up\u201D komutu, yerini a\xE7\u0131l\u0131\u015Fta yazar.","Paste the key that your admin gave you. The first time, use the server's own key: \u201Cokey101 up\u201D prints where it is."],remember:["Bu bilgisayarda oturumum a\xE7\u0131k kals\u0131n","Keep me signed in on this computer"],keyStopped:["Anahtar\u0131n\u0131z art\u0131k ge\xE7erli de\u011Fil.","Your key no longer works."],searchHint:["Ad, oyuncu kimli\u011Fi, d\u0131\u015F kimlik, bahis referans\u0131 ya da oyun","Name, player id, external id, stake reference or game id"],nothingFound:["Bununla e\u015Fle\u015Fen oyuncu, bahis ya da oyun yok.","No player, stake or game matches that."],similarNames:["Ad\u0131nda bu ge\xE7en oyuncular","Players with this in their name"],matchingNames:["Eski adlar ve benzer g\xF6r\xFCnen adlar da e\u015Fle\u015Fir.","Former names and names that look alike match too."],tooManyNames:["Bu ad\u0131 ta\u015F\u0131yan oyuncular\u0131n yaln\u0131zca bir k\u0131sm\u0131 g\xF6steriliyor. Oyuncudan kimli\u011Fini isteyin.","Only some of the players with this name are shown. Ask the player for their id."],none:["Kay\u0131t yok.","There are none."],done:["Yap\u0131ld\u0131: {what}","Done: {what}"],finished:["Tamam","Done"],reason:["Gerek\xE7e","Reason"],cannotBeUndone:["Bunun geri al\u0131namayaca\u011F\u0131n\u0131 biliyorum.","I understand that this cannot be undone."],time:["Zaman","Time"],what:["\u0130\u015Flem","What"],why:["A\xE7\u0131klama","Why"],status:["Durum","Status"],kind:["T\xFCr","Kind"],allKinds:["B\xFCt\xFCn t\xFCrler","All kinds"],players:["Oyuncular","Players"],points:["Puan fark\u0131","Points"],until:["Biti\u015F: {time}","until {time}"],noEnd:["S\xFCresiz","No end"],reports:["\u015Eik\xE2yetler","Reports"],report:["\u015Eik\xE2yet","Report"],reportsAbout:["Hakk\u0131ndaki \u015Fik\xE2yetler","Reports about them"],chatReport:["Sohbet","Chat"],nameReport:["Ad","Name"],cheatingReport:["Hile","Cheating"],complaint:["Konu","Complaint"],open:["A\xE7\u0131k","Open"],claimed:["\xDCstlenildi","Claimed"],resolved:["Sonu\xE7land\u0131","Resolved"],upheld:["Hakl\u0131","Upheld"],dismissed:["Reddedildi","Dismissed"],duplicate:["M\xFCkerrer","Duplicate"],openCount:["Bekleyen \u015Fik\xE2yet: {n}","Waiting for an owner: {n}"],claim:["\xDCstlen","Claim"],release:["Kuyru\u011Fa geri b\u0131rak","Give back"],takeOver:["Devral","Take over"],resolve:["Sonu\xE7land\u0131r","Resolve"],resolution:["Sonu\xE7","Resolution"],resolutionNote:["Bu yaln\u0131zca \u015Fik\xE2yeti kapat\u0131r; oyuncuya yapt\u0131r\u0131m uygulamaz.","This only closes the report. It does nothing to the player."],reporter:["\u015Eik\xE2yet eden","Reported by"],reportedName:["\u015Eik\xE2yet edilen ad","Reported name"],reportedGame:["\u015Eik\xE2yet edilen oyun","Reported game"],comment:["A\xE7\u0131klamas\u0131","Their comment"],playerId:["Oyuncu kimli\u011Fi","Player id"],externalId:["D\u0131\u015F kimlik","External id"],created:["Olu\u015Fturulma","Created"],guest:["Misafir","Guest"],registered:["Kay\u0131tl\u0131","Registered"],studioUser:["St\xFCdyo kullan\u0131c\u0131s\u0131","Studio's user"],banned:["Yasakl\u0131","Banned"],muted:["Susturuldu","Muted"],leaverBan:["Terk cezas\u0131","Leaver's ban"],closedAccount:["Hesap kapal\u0131","Account closed"],erasedOn:["Silinme zaman\u0131: {time}","to be erased on {time}"],ratingLine:["{rating} ({games} oyun, {wins} galibiyet, {left} terk)","{rating} ({games} {games|game|games}, {wins} won, {left} left)"],now:["\u015Eu anda","Now"],atTable:["Bir masada ya da s\u0131rada bekliyor","Waiting at a table or in a queue"],formerNames:["Eski adlar\u0131","Former names"],hadUntil:["son kullan\u0131m: {time}","until {time}"],takenAwayOn:["moderat\xF6r kald\u0131rd\u0131: {time}","taken away on {time}"],actsAbout:["Destek i\u015Flemleri","Support actions"],duration:["S\xFCre","Duration"],replaces:["\u015Eu anki cezan\u0131n ({end}) yerine ge\xE7er.","This replaces the current one ({end})."],oneHour:["1 saat","1 hour"],oneDay:["1 g\xFCn","1 day"],oneWeek:["1 hafta","1 week"],thirtyDays:["30 g\xFCn","30 days"],mute:["Sustur","Mute"],muteNote:["Sohbete yazamaz ve ad\u0131n\u0131 de\u011Fi\u015Ftiremez.","They cannot chat or change their name."],unmute:["Susturmay\u0131 kald\u0131r","Unmute"],unmuteNote:["Yeniden sohbet edebilir.","They can chat again."],ban:["Yasakla","Ban"],banNote:["Giri\u015F yapamaz ve yerini kaybeder; kullan\u0131lmam\u0131\u015F bahisleri iade edilir. Oyundaysa oyunu terk etmi\u015F say\u0131l\u0131r. Yasa\u011F\u0131 kald\u0131rmak bunu geri almaz.","They cannot sign in, they lose their seat, and their unused stakes are refunded. If they are in a game, that counts as leaving it. Lifting the ban does not undo this."],unban:["Yasa\u011F\u0131 kald\u0131r","Lift ban"],unbanNote:["Yasa\u011F\u0131 ve varsa terk cezas\u0131 kalkar.","Their ban ends, and so does any leaver's ban."],rename:["Ad\u0131n\u0131 de\u011Fi\u015Ftir","Rename"],renameNote:["Eski ad\u0131n\u0131 yeniden alamaz. \u015Eifresi varsa art\u0131k yeni ad\u0131yla giri\u015F yapar.","They cannot take the old name again. With a password, they sign in by the new name."],newName:["Yeni ad","New name"],correctRating:["Puan\u0131n\u0131 d\xFCzelt","Correct rating"],correctRatingNote:["Puan\u0131na eklenir; d\xFC\u015F\xFCrmek i\xE7in eksi yaz\u0131n. Sezonu etkilemez.","The points are added to their rating; a negative number takes some off. No season changes."],unseat:["Masadan kald\u0131r","Free seat"],unseatNote:["Bekledi\u011Fi masadaki ya da s\u0131radaki yeri bo\u015Fal\u0131r.","They lose their place at the waiting table or in the queue."],resetPassword:["\u015Eifre s\u0131f\u0131rlama kodu","Reset password"],resetPasswordNote:["Kodu alan ki\u015Fi hesaba girebilir. \xD6nce hesab\u0131n sahibi oldu\u011Fundan emin olun.","Whoever gets the code can enter the account. First make sure that you are talking to its owner."],resetCodeUse:["Oyuncu bu kodu \u201C\u015Eifreni mi unuttun?\u201D sayfas\u0131na yazar. Tek kullan\u0131ml\u0131kt\u0131r; oyuncu bir oyundayken \xE7al\u0131\u015Fmayabilir. Biti\u015F: {time}","The player enters it under \u201CForgot your password?\u201D. It works once, until {time}. It may be refused while they are in a game."],endSignIns:["Oturumlar\u0131n\u0131 kapat","End sign-ins"],endSignInsNote:["B\xFCt\xFCn cihazlar\u0131nda oturumu kapan\u0131r. Bir misafir ancak s\u0131f\u0131rlama koduyla geri d\xF6ner.","They are signed out on every device. A guest then needs a reset code to come back."],exportData:["Verilerini indir","Export data"],exportDataNote:["Hakk\u0131nda saklanan her \u015Fey bir JSON dosyas\u0131 olarak indirilir.","All that is held about them is saved as a JSON file."],deletePlayer:["Hesab\u0131 sil","Delete account"],deletePlayerNote:["Hesab\u0131, ad\u0131, sohbetleri ve hakk\u0131ndaki \u015Fik\xE2yetler hemen silinir. Verilerini istediyse \xF6nce indirin.","Their account, name, chat and the reports about them are erased at once. If they asked for their data, export it first."],stakes:["Bahisler","Stakes"],stake:["Bahis","Stake"],staked:["Bahisli","Stakes"],reference:["Referans","Reference"],outcome:["Sonu\xE7","Outcome"],held:["Bekliyor","Held"],won:["Kazand\u0131","Won"],lost:["Kaybetti","Lost"],refunded:["\u0130ade","Refund"],stakeExpired:["S\xFCresi dolana kadar hi\xE7bir oyunda kullan\u0131lmad\u0131.","No game used it before it expired."],stakeWithdrawn:["Bir oyunda kullan\u0131lmadan geri al\u0131nd\u0131.","It was withdrawn before any game used it."],stakeBanned:["Oyuncu, bahis kullan\u0131lmadan yasakland\u0131.","The player was banned before any game used it."],stakeDeleted:["Hesap, bahis kullan\u0131lmadan silindi.","The account was deleted before any game used it."],stakeRestored:["Veritaban\u0131 yedekten geri y\xFCklendi.","The database was restored from a backup."],stakeInPlay:["Oyunu s\xFCr\xFCyor.","Its game is still running."],stakeLeft:["Oyuncu oyunu bitmeden terk etti.","The player left the game before its end."],stakeFault:["Oyun bir sunucu ar\u0131zas\u0131 y\xFCz\xFCnden sonu\xE7suz bitti.","A server fault ended the game with no result."],stakeNoResult:["Oyun sonu\xE7suz bitti.","The game ended with no result."],stakeSubstitute:["Oyuncu sonradan bir botun yerine oturdu.","The player came in as a substitute."],stakeNoWinner:["Oyunda kazanabilecek kimse kalmad\u0131.","Nobody was left who could win the game."],stakeAway:["Oyuncu masada de\u011Fildi; yerine bot ya da saat oynad\u0131.","The player was away, so a bot or the clock played for them."],stakePlace:["Oyuncu oyunu {n}. s\u0131rada bitirdi.","The player finished in place {n}."],stakeBestLeft:["Oyuncu oyunu {n}. s\u0131rada bitirdi; \xF6n\xFCndekiler bahis kazanamayacak durumdayd\u0131.","The player finished in place {n}, and nobody ahead of them could win a stake."],stakeVoided:["Oyun sonradan iptal edildi; bu, bahsi de\u011Fi\u015Ftirmez.","The game was voided later, which does not change the stake."],stakeSeated:["Oyuncu bu bahisle bir masada bekliyor.","The player is waiting at a table with it."],stakeUnused:["Hen\xFCz kullan\u0131lmad\u0131. Kullan\u0131lmazsa iade zaman\u0131: {time}","No game has used it yet. If none does, it is refunded on {time}."],withdraw:["\u015Eimdi iade et","Refund now"],withdrawNote:["Bahis geri al\u0131n\u0131r ve st\xFCdyonun sunucusuna iade etmesi bildirilir. Oyuncu bu bahisle oturduysa yeri bo\u015Fal\u0131r.","The stake is withdrawn, and the studio's server is told to refund it. A seat that holds it is freed."]};var gd={...ai,...ui,...oi},p=(e,t)=>r0(gd[e],t);var De="consoleKey",R0=J(void 0),I0=J(0),g,rt=e=>(R0.value?.role??0)>=e,Uo=()=>ot(De,"sessionStorage")??ot(De),Sd=async(...e)=>{let t=await fetch(...e);return t.status===401&&R0.value&&(au(),Pe(p("keyStopped"),!0)),t};async function qo(e,t){if(!/^[ -~]+$/.test(e.trim()))throw new ze(16,"TOKEN_INVALID","not a key");let n=new Dt(new URL(".",location.href).href,{key:e,fetch:Sd,retryForMs:1e4}),{key:u}=await n.getOwnKey();Ut(De,e,t?"localStorage":"sessionStorage"),g=n,R0.value=u}var ri=e=>qo(e,ot(De)===e);function au(){Ut(De,void 0),Ut(De,void 0,"sessionStorage"),R0.value=void 0}Do(De,()=>!Uo()&&au());var si=()=>location.hash.replace(/^#\/?/,"").split("/").map(e=>new URLSearchParams(`part=${e}`).get("part")??""),Yt=J(si());addEventListener("hashchange",()=>{Yt.value=si(),scrollTo(0,0)});var C=(...e)=>`#/${e.map(t=>encodeURIComponent(String(t))).join("/")}`;function ru(e){e===location.hash&&I0.value++}var Z=(e,t=[])=>G0(e,[I0.value,...t]),st=e=>e?p("until",{time:G(e)}):p("noEnd");function U({error:e}){return a("p",{class:e?"pending failed":"pending",children:e?Le(e):f("loading")})}function s0({id:e}){return e?a("a",{href:C("player",e),children:a("bdi",{children:v0(e)})}):a("span",{children:f("deletedPlayer")})}function su({ids:e}){return a("span",{class:"links",children:e.map(t=>a(s0,{id:t},t))})}var Ce=({id:e})=>a("a",{href:C("game",e),children:p("game")});function x({title:e,tools:t,note:n,children:u}){return a("section",{class:"card","aria-label":e,children:[a("header",{class:"section-head",children:[a("h2",{children:e}),t&&a("div",{class:"buttons",children:t})]}),n&&a("p",{class:"note",children:n}),u]})}function ce({facts:e}){return a("dl",{class:"facts",children:e.map(([t,n],u)=>n||n===0?a("div",{children:[a("dt",{children:a("bdi",{children:t})}),a("dd",{children:a("bdi",{children:n})})]},u):null)})}function H({items:e,columns:t}){return e.length===0?a("p",{class:"note",children:p("none")}):a("div",{class:"rows",children:a("table",{children:[a("thead",{children:a("tr",{children:t.map(([n,,u],o)=>a("th",{class:u,children:n},o))})}),a("tbody",{children:e.map((n,u)=>a("tr",{children:t.map(([,o,r],s)=>a("td",{class:r,children:o(n)},s))},u))})]})})}function e0({ask:e,keys:t=[],children:n}){let{pages:u,error:o,more:r}=ei(e,[I0.value,...t]);return u?a(S,{children:[n(u),a(ni,{more:r})]}):a(U,{error:o})}function W({label:e,note:t,children:n}){return a("label",{class:"field",children:[a("span",{children:e}),n,t&&a("small",{children:t})]})}function it(e){let{label:t,value:n,options:u,onChange:o}=e;return a("select",{"aria-label":t,value:n,onChange:({currentTarget:r})=>o(u[r.selectedIndex]?.[0]??n),children:u.map(([r,s])=>a("option",{value:r,children:s},r))})}function iu({label:e,value:t,note:n}){return a(W,{label:e,note:n,children:a("input",{readOnly:!0,class:"secret",value:t,ref:u=>u?.select()})})}var Ho=J(null),Me=()=>Ho.value=null;addEventListener("hashchange",Me);h0(()=>{R0.value||Me()});var ii=()=>a(S,{children:Ho.value}),kd=()=>crypto.getRandomValues(new Uint32Array(4)).join("-");function Wt({title:e,target:t,note:n,fields:u,final:o,disabled:r,kind:s,send:i}){let[c,l]=A({}),[m,y]=[Wn(),p0({values:"",requestId:"",now:0})],d=p0(!0);m0(()=>()=>{d.current=!1},[]);let h=()=>c.busy||Me(),_=async v=>{v.preventDefault();let N=new FormData(v.target),[O,l0]=[R=>String(N.get(R)??""),JSON.stringify([...N])];l0!==y.current.values&&(y.current={values:l0,requestId:kd(),now:Date.now()});let{requestId:F0,now:E}=y.current;l({busy:!0});try{let R=await i({common:{requestId:F0,reason:O("reason")},field:O,now:E});if("result"in R&&d.current)return l(R);d.current&&Me(),Pe(p("done",{what:e}))}catch(R){d.current?l({error:R}):Pe(`${e}: ${Le(R)}`,!0)}finally{Js(),I0.value++}};if(c.result){let v=a("button",{type:"button",class:"primary",onClick:Me,children:p("finished")});return a(Ht,{title:e,kind:s,onClose:Me,footer:v,children:c.result})}let k=a(S,{children:[!!c.error&&a("p",{class:"refusal",role:"alert",children:Le(c.error)}),a("button",{type:"button",disabled:c.busy,onClick:Me,children:f("cancel")}),a("button",{type:"submit",form:m,class:o?"danger":"primary",disabled:c.busy||r,children:e})]});return a(Ht,{title:e,kind:s,onClose:h,footer:k,children:a("form",{id:m,class:"stack",onSubmit:_,children:[n&&a("p",{children:[t&&a("b",{children:[a("bdi",{children:t}),":"," "]}),n]}),u,a(W,{label:p("reason"),children:a("input",{name:"reason",required:!0,pattern:".*\\S.*",maxLength:500,autocomplete:"off",autofocus:!u})}),o&&a("label",{class:"toggle",children:[a("input",{type:"checkbox",required:!0}),a("span",{children:p("cannotBeUndone")})]})]})})}function lt({label:e,needs:t=X.SUPPORT,children:n,...u}){return rt(t)?a("button",{type:"button",onClick:()=>Ho.value=n,...u,children:e}):null}function F({needs:e,class:t,...n}){return a(lt,{label:n.title,needs:e,class:t,children:a(Wt,{...n})})}function Ge({label:e,value:t,options:n,disabled:u,onChange:o}){let r=Wn();return a("div",{class:"choice",role:"radiogroup","aria-label":e,children:n.map(([s,i])=>a("label",{children:[a("input",{type:"radio",name:r,disabled:u,checked:s===t,onChange:()=>o(s)}),a("span",{children:i})]},i))})}function _0(e){return a("label",{class:"toggle",children:[a("input",{type:"checkbox",checked:e.value,disabled:e.disabled,onChange:t=>e.onChange(t.currentTarget.checked)}),a("span",{children:[e.label,e.note&&a("small",{children:e.note})]})]})}var Ko={[T.UNSPECIFIED]:["\u0130\u015Flem","Act"],[T.MUTE]:["Susturdu","Muted"],[T.UNMUTE]:["Susturmay\u0131 kald\u0131rd\u0131","Unmuted"],[T.BAN]:["Yasaklad\u0131","Banned"],[T.UNBAN]:["Yasa\u011F\u0131 kald\u0131rd\u0131","Lifted the ban"],[T.END_GAME]:["Oyunu bitirdi","Ended"],[T.CANCEL_TABLE]:["Masay\u0131 iptal etti","Cancelled a table"],[T.SWEEP]:["Galibiyet s\u0131n\u0131r\u0131n\u0131 uygulad\u0131","Ran the sweep"],[T.DRY_SWEEP]:["Galibiyet s\u0131n\u0131r\u0131n\u0131 denedi","Tried the sweep"],[T.ADMIT]:["Giri\u015F verdi","Admitted"],[T.WITHDRAW_ADMISSION]:["Bahsi geri ald\u0131","Withdrew a stake"],[T.UNSEAT]:["Masadan kald\u0131rd\u0131","Freed the seat"],[T.LIFT_LEAVER_BAN]:["Terk cezas\u0131n\u0131 kald\u0131rd\u0131","Lifted the leaver's ban"],[T.RENAME]:["Ad\u0131n\u0131 de\u011Fi\u015Ftirdi","Renamed"],[T.LINK]:["St\xFCdyo kullan\u0131c\u0131s\u0131na ba\u011Flad\u0131","Linked to a user"],[T.CORRECT_RATING]:["Puan\u0131 d\xFCzeltti","Corrected the rating"],[T.VOID_GAME]:["\u0130ptal etti","Voided"],[T.EXPORT]:["Verileri indirdi","Exported the data"],[T.DELETE]:["Hesab\u0131 sildi","Deleted the account"],[T.SET_MAINTENANCE]:["Bak\u0131m\u0131 de\u011Fi\u015Ftirdi","Changed maintenance"],[T.CREATE_RESET_CODE]:["S\u0131f\u0131rlama kodu verdi","Made a reset code"],[T.SIGN_OUT]:["Oturumlar\u0131 kapatt\u0131","Ended the sign-ins"],[T.SET_PLAYER_FIELDS]:["Oyuncu etiketini de\u011Fi\u015Ftirdi","Set a player's labels"],[T.SET_SALON_FIELDS]:["Salon etiketini de\u011Fi\u015Ftirdi","Set a salon's labels"],[T.CREATE_KEY]:["Anahtar olu\u015Fturdu","Created a key"],[T.REVOKE_KEY]:["Anahtar\u0131 iptal etti","Revoked a key"],[T.CLAIM_REPORT]:["\u015Eik\xE2yeti \xFCstlendi","Claimed report"],[T.RELEASE_REPORT]:["\u015Eik\xE2yeti geri b\u0131rakt\u0131","Gave back report"],[T.RESOLVE_REPORT]:["\u015Eik\xE2yeti sonu\xE7land\u0131rd\u0131","Resolved report"],[T.SET_SALON]:["Salonu kaydetti","Saved a salon"],[T.DISMISS_SUSPICION]:["\u015E\xFCpheyi kald\u0131rd\u0131","Dismissed the suspicion"],[T.VOID_PLAYER_GAMES]:["\u0130ptal etti\u011Fi oyun say\u0131s\u0131:","Games voided:"]};var vd=[T.CLAIM_REPORT,T.RELEASE_REPORT,T.RESOLVE_REPORT],Rd=[T.MUTE,T.BAN];function Ed({act:e}){let t=vd.includes(e.kind)?a("a",{href:C("report",e.detail),children:["#",e.detail]}):a("bdi",{children:e.detail});return a(S,{children:[a("b",{children:r0(Ko[e.kind]??Ko[T.UNSPECIFIED])})," ",e.gameId&&a(Ce,{id:e.gameId})," ",t," ",(e.endTime||Rd.includes(e.kind))&&a("small",{children:st(e.endTime)})]})}function li(e){let t=[f("player"),n=>n.player&&a(s0,{id:n.player.playerId})];return[[p("time"),n=>G(n.createTime),"time"],[p("key"),({keyName:n,actor:u})=>a(S,{children:[n&&a("a",{href:C("audit",n),children:a("bdi",{children:n})})," ",u!==n&&a("small",{children:a("bdi",{children:u})})]})],[p("what"),n=>a(Ed,{act:n})],...e?[t]:[],[p("reason"),n=>a("bdi",{children:n.reason})]]}function lu({playerId:e}){return a(x,{title:p("actsAbout"),children:a(e0,{ask:t=>g.listActs({player:{playerId:e},skipAdmissions:!0,pageSize:10,pageToken:t}),children:t=>a(H,{items:t.flatMap(n=>n.acts),columns:li(!1)})})})}function ci({id:e}){let[t,n]=A(!1),u=r=>{r.preventDefault(),location.hash=C("audit",String(new FormData(r.target).get("key")).trim())},o=a(S,{children:[!e&&a(_0,{label:p("withAdmissions"),value:t,onChange:n}),a("form",{class:"with-button",onSubmit:u,children:[a("input",{name:"key",type:"search",defaultValue:e,placeholder:p("keyName"),"aria-label":p("keyName")}),a("button",{type:"submit",children:p("filter")})]})]});return a(x,{title:p("audit"),tools:o,children:a(e0,{keys:[t],ask:r=>g.listActs({keyName:e,skipAdmissions:!t,pageSize:50,pageToken:r}),children:r=>a(H,{items:r.flatMap(s=>s.acts),columns:li(!0)})})})}var[cu,du,$t,di,Vo,mi]=[520,190,58,10,10,26],Td=5;function xd(e){let t=2*10**Math.floor(Math.log10(e/2));return Math.ceil(e/t-1e-9)*t}function Fe({title:e,dates:t,series:n,stacked:u,least:o=2,format:r}){let[s,i]=A(),c=(E,R)=>n.slice(0,E).reduce(($,{values:P0})=>$+(P0[R]??0),0),l=u?t.map((E,R)=>c(n.length,R)):n.flatMap(({values:E})=>E.map(R=>R??0)),[m,y]=[xd(Math.max(o,...l)),(cu-$t-di)/t.length],d=E=>$t+(E+.5)*y,h=E=>du-mi-E/m*(du-Vo-mi),_=t.findLastIndex((E,R)=>R<t.length-1&&n.some(({values:$})=>$[R]!==void 0)),k=Math.min(s??(_<0?t.length-1:_),t.length-1),v=Math.min(40,.8*y),N=({values:E},R)=>E.map(($=0,P0)=>$>0&&a("rect",{x:d(P0)-v/2,width:v,y:h(c(R,P0)+$),height:h(0)-h($)},P0)),O=({values:E})=>a(S,{children:[a("path",{d:E.map((R,$)=>R===void 0?"":`${E[$-1]===void 0?"M":"L"}${d($)},${h(R)}`).join("")}),E.map((R,$)=>R!==void 0&&a("circle",{cx:d($),cy:h(R),r:Math.min(3,y/3)},$))]}),l0=({currentTarget:E,clientX:R})=>{let $=E.getBoundingClientRect();i(Math.max(0,Math.floor(((R-$.x)*cu/$.width-$t)/y)))},F0=Math.ceil(t.length/Td);return a("figure",{class:"card day-chart","aria-label":e,children:[a("h3",{children:e}),a("svg",{viewBox:`0 0 ${cu} ${du}`,role:"img","aria-label":e,onPointerMove:l0,onPointerDown:l0,children:[a("rect",{class:"pointed",x:d(k)-y/2,width:y,y:Vo,height:h(0)-Vo}),[0,m/2,m].map(E=>a("g",{children:[a("line",{x1:$t,x2:cu-di,y1:h(E),y2:h(E)}),a("text",{class:"value",x:$t-6,y:h(E)+4,children:r(E)})]},E)),t.map((E,R)=>R%F0===0&&a("text",{x:d(R),y:du-6,children:Bo(E)},E)),n.map((E,R)=>a("g",{class:`series series-${R}`,children:u?N(E,R):O(E)},R))]}),a("figcaption",{children:[a("b",{children:k===t.length-1?p("todaySoFar"):Bo(t[k]??"")}),n.map(({name:E,values:{[k]:R}},$)=>a("span",{class:`series-${$}`,children:[a("bdi",{children:E})," ",a("b",{children:R===void 0?"\u2013":r(R)})]},$))]})]})}var Nd=[7,30,90,365],Od=["quickPlayGames","publicTableGames","privateTableGames","reservedTableGames"],wd=["activeAfterOneDay","activeAfterSevenDays","activeAfterThirtyDays"],Ad=5,pi=(e,t)=>e!==void 0&&t?e/t:void 0,Id=e=>e.toLocaleString(d0(),{style:"percent",maximumFractionDigits:1}),mu=e=>e.reduce((t,n)=>t+(n??0),0);async function Pd(e){let t=[];for await(let n of H0(g.listFigures,{pageSize:e}))if(t.push(...n.days)>=e)break;return t.slice(0,e).reverse()}function fi(e,t){let n=t.map((u=0,o)=>u-mu(e.map(r=>r.values[o])));return mu(n)>0?[...e,{name:p("other"),values:n}]:e}function Ld({days:e,salonId:t,salonNames:n}){let u=(d,h)=>h?d.salons.find(_=>_.salonId===h)?.figures:d.total,o=(d,h)=>({name:p(d),values:e.map(h)}),r=(d,h)=>o(d,_=>h(u(_,t))),s=e.map(d=>u(d,t)?.games),c=(t?[t]:[...new Set(e.flatMap(({salons:d})=>d.map(h=>h.salonId)))]).map(d=>({name:n.get(d)??d,values:e.map(h=>u(h,d)?.games??0)})).sort((d,h)=>mu(h.values)-mu(d.values)),l=["medianWaitSeconds","p90WaitSeconds"].map(d=>r(d,h=>h?.matchedPlayers?h[d]:void 0)),m={dates:e.map(({date:d})=>d),format:d=>n0(d)},y={...m,format:Id,least:.1};return a("div",{class:"columns",children:[a(Fe,{...m,title:p("playersByDay"),series:["activePlayers","newPlayers"].map(d=>o(d,h=>h[d]))}),a(Fe,{...y,title:p("retention"),series:wd.map(d=>o(d,h=>pi(h[d],h.newPlayers)))}),a(Fe,{...m,stacked:!0,title:p("gamesBySalon"),series:fi(c.slice(0,Ad),s)}),a(Fe,{...m,stacked:!0,title:p("gamesByKind"),series:fi(Od.map(d=>r(d,h=>h?.[d]??0)),s)}),a(Fe,{...m,title:p("waits"),series:l,format:d=>f("seconds",{n:n0(d)})}),a(Fe,{...y,title:p("sharesOfGames"),series:["leftGames","gamesWithBots","stakedGames","ratedGames"].map(d=>r(d,h=>pi(h?.[d],h?.games)))})]})}function yi(){let[e,t]=A(90),[n,u]=A(""),{value:o,error:r}=Z(()=>Promise.all([Pd(e),g.listStudioSalons()]),[e]),[s,i]=[o?.[0],o?.[1].salons??[]],c=new Map(i.map(({salon:y})=>[y?.id??"",y?.name??""])),l=async()=>{let{csv:y}=await g.exportFigures({dayCount:e,semicolons:d0()==="tr"});ou(`okey101-${s?.at(-1)?.date}.csv`,"text/csv",y.replace(/^\ufeff?/,"\uFEFF"))},m=a(S,{children:[a(Ge,{label:p("period"),value:e,onChange:t,options:Nd.map(y=>[y,p("nDays",{n:y})])}),a(it,{label:f("salon"),value:n,onChange:u,options:[["",p("allSalons")],...c]}),a(Kt,{run:l,disabled:!s,children:p("downloadCsv")})]});return a(S,{children:[a(x,{title:p("figures"),tools:m,note:p("figuresNote")}),s?a(Ld,{days:s,salonId:n,salonNames:c}):a(U,{error:r})]})}function z(e,t){return[e,...Object.keys(t).filter(n=>t[n])].join(" ")}var bi=e=>(e+2)%4;var hi=e=>[...e.trim()][0]?.toLocaleUpperCase("tr")??"";function _i({seat:e,name:t}){let n=t&&hi(t);return a("span",{class:n?`avatar hue-${e}`:"avatar robot","aria-hidden":"true",children:n||a(W0,{name:"bot"})})}var pu=(e,t)=>(e.colour||5)-(t.colour||5)||e.number-t.number;function gi({colour:e,number:t}){return`${re[e-1]}${t%13+1}`}function X0(e){if(e===void 0)return"";if(e===ae)return f("falseOkey");let{colour:t,number:n}=Dn(e);return`${f(`colour${re[t-1]??"K"}`)} ${n}`}function Si(e){return f(e===co.EASY?"easy":e===co.HARD?"hard":"normal")}var fu=e=>f("team",{name:e%2?"B":"A"}),Dd=["Lokum","Simit","F\u0131st\u0131k","Tar\xE7\u0131n"],Yo=e=>Dd[e]??"",zt=e=>`${Yo(e)} (${f("bot")})`;function ki(e,t){let n=t?.kind;if(!n?.case)return"";let u="tile"in n.value?X0(j(n.value.tile)):"";return f(`did_${n.case}`,{name:e,tile:u})}var Cd=8,Be=[0,1,2,3];function i0(e,t){let n=e.seats[t];return n?.playerId?Fo(n):zt(t)}function Md({view:e,clock:t}){let n=ti(e.deadline,t)??0;return a("span",{class:z("clock",{hurry:n<=Cd}),role:"timer",style:{"--left":Math.min(1,n/(e.rules?.turnSeconds??1))},children:n})}function vi({view:e,round:t,seat:n,side:u,clock:o,speech:r}){let s=e.seats[n];if(!s)return null;let i=s.playerId?Fo(s):void 0,c=t.turn?.seat===n&&t.turn.phase!==jr.OVER,l=t.openings.find(d=>d.seat===n),m=t.fines.filter(d=>d.seat===n).length,y=e.rules?.partners&&(e.seat===void 0?fu(n):e.seat===bi(n)&&f("partner"));return a("div",{class:z(`seat ${u}`,{active:c}),"data-seat":n,"aria-current":c,children:[a("span",{class:"portrait",children:[a(_i,{seat:n,name:s.away?void 0:i}),c&&o&&!e.waitEndTime&&a(Md,{view:e,clock:o})]}),a("span",{class:"who",title:s.rating===void 0?i:`${i} (${s.rating})`,children:i?a(ie.PlayerName,{player:{id:s.playerId,name:i},gameId:e.seat===void 0?void 0:e.gameId}):a("span",{class:"name",children:Yo(n)})}),a("span",{class:"tags presence",children:[!i&&a("span",{class:"tag bot",title:Si(s.botLevel),children:f("bot")}),s.away&&a("span",{class:"tag bot",title:f("botPlays"),children:f("away")}),i&&o&&!s.away&&(s.cutOff||!s.connected)&&a("span",{class:"tag bad",title:s.cutOff?f("cutOffWhy"):void 0,children:f(s.cutOff?"cutOff":"offline")}),y&&a("span",{class:`tag team-${n%2}`,children:y}),a("span",{class:"tag held",title:f("tilesInHand"),children:t.handSizes[n]})]}),a("span",{class:"tags progress",children:[l&&a("span",{class:"tag good",children:f(l.style===Xr.PAIRS?"openedPairs":"openedMelds",{n:l.size})}),m>0&&a("span",{class:"tag bad",role:"img","aria-label":f("fineCount",{n:m}),title:f("fineCount",{n:m}),children:[a(W0,{name:"warning"}),m]})]}),r&&a("bdi",{class:"speech",children:r})]})}function Ri({view:e,onPick:t}){let n=e.seats.map(({penalty:o})=>o),u=o=>Be.map(r=>a("td",{class:z("number",{own:r===e.seat}),children:k0(o[r]??0)},r));return a("table",{class:"all-rounds",children:[a("thead",{children:a("tr",{children:[a("td",{children:f("lowIsGood")}),Be.map(o=>a("th",{class:"number",children:a("bdi",{class:"name",children:i0(e,o)})},o))]})}),a("tbody",{children:e.pastRounds.map(({scores:o},r)=>a("tr",{children:[a("th",{children:a("button",{type:"button",class:"link",onClick:()=>t(r+1),children:f("roundNumber",{n:r+1})})}),u(o)]},r))}),a("tfoot",{children:[a("tr",{children:[a("th",{children:f("total")}),u(n)]}),e.rules?.partners&&a("tr",{children:[a("th",{children:f("teamTotal")}),u(n.map((o,r)=>o+(n[(r+2)%4]??0)))]})]})]})}function E0({face:e,okey:t}){if(e===void 0)return a("span",{class:"tile back"});let[n,u]=[e===t,e===ae&&t],o=u||e,r=n?f("okey"):u&&X0(u);return a("span",{class:z(`tile colour-${o[0]}`,{wild:n,"stands-in":u}),role:"img","aria-label":r?`${X0(e)} (${r})`:X0(e),"data-face":e,children:[o!==ae&&a("b",{children:o.slice(1)}),a("i",{})]})}function ct({faces:e,okey:t}){return a("span",{class:"tile-row",children:e.map((n,u)=>a(E0,{face:n,okey:t},u))})}function Ei(e,t=e?.turn?.seat??0){return{meldsThreshold:e?.meldsThresholds[t]??0,pairsThreshold:e?.pairsThresholds[t]??0}}var Gd=1.53,Fd=.35,Wo=16,Bd={melds:2.9,pairs:2.5};function Ud(e,t,n,u){for(let o=Math.max(Wo,Math.floor(u));o>=Wo;o--){let[r,s]=[1,0];for(let i of e)s+i*o>t&&([r,s]=[r+1,0]),s+=(i+Fd)*o;if(r*Gd*o<=n&&Math.max(...e)*o<=t)return o}}function Ti({kind:e,threshold:t,melds:n,okey:u,lit:o,fitting:r}){let s=p0(null),[i,c]=A({width:0,height:0,em:10});z0(()=>{let m=s.current;if(!m)return;let y=()=>{let h=Number.parseFloat(getComputedStyle(m).fontSize);c({width:m.clientWidth-1,height:m.clientHeight,em:h})},d=new ResizeObserver(y);return d.observe(m),y(),()=>d.disconnect()},[]);let l=Ud(n.map(({faces:m})=>m.length),i.width,i.height,Bd[e]*i.em);return a("section",{class:`area ${e}`,"aria-label":f(e),children:[a("header",{children:[a("h3",{children:f(e)}),a("span",{class:"threshold",children:t})]}),a("div",{class:z("space",{scrolls:!l}),ref:s,style:{"--fitted":`${l??Wo}px`},children:n.map(({index:m,faces:y,staged:d,usedUp:h})=>a("button",{type:"button",class:z("meld",{staged:d,lit:o.includes(m),fitting:r.includes(m),...h}),"data-meld":m,"data-place":d?void 0:`meld:${m}`,children:y.map((_,k)=>a(E0,{face:_,okey:u},k))},m))})]})}function xi({round:e,seat:t,lit:n,fitting:u}){let o=[...e.board.map(({meld:l})=>l),...e.turn?.staged??[]].map((l,m)=>({index:m,faces:A0(l?.tiles??[]),pair:l?.kind===je.PAIR,staged:m>=e.board.length,usedUp:{"low-used-up":e.board[m]?.lowLayOffsLeft===0,"high-used-up":e.board[m]?.highLayOffsLeft===0}})),{meldsThreshold:r,pairsThreshold:s}=Ei(e,t),i=o.filter(({pair:l})=>l),c={okey:j(e.okey),lit:n,fitting:u};return a("div",{class:z("board",{"many-pairs":i.length>10}),"data-place":"board",children:[a(Ti,{kind:"melds",threshold:f("toOpen",{n:r}),melds:o.filter(({pair:l})=>!l),...c}),a(Ti,{kind:"pairs",threshold:f("toOpen",{n:s}),melds:i,...c})]})}var Oi=eu("sound",!0),de;for(let e of["pointerup","keydown"])addEventListener(e,()=>{!Oi.peek()||de?.state==="running"||(de??=new AudioContext,de.resume())});function Ni(e,t,n,u){if(!Oi.peek()||!de)return;let o=de.currentTime+t,[r,s]=[new OscillatorNode(de,{type:"triangle",frequency:e}),new GainNode(de)];s.gain.setValueAtTime(u,o).exponentialRampToValueAtTime(.001,o+n),r.connect(s).connect(de.destination),r.start(o),r.stop(o+n)}function wi(e=0){Ni(1900,e,.025,.12),Ni(620,e,.05,.16)}var zo=380,qd=45,Hd=1500,qe=e=>document.querySelector(e),me=e=>qe(e)?.getBoundingClientRect(),Kd=matchMedia("(prefers-reduced-motion: reduce)"),$o={at:0};function Vd(e){$o={box:e?.getBoundingClientRect(),at:performance.now()}}function Ai(e,t=e.getBoundingClientRect()){let n=e.cloneNode(!0);return n.classList.add("lifted"),n.ariaHidden="true",n.style.setProperty("--tile",`${t.width}px`),Object.assign(n.style,{left:`${t.left}px`,top:`${t.top}px`}),document.body.appendChild(n)}function Ii(e,t,n){let[u,o]=[t.x+t.width/2-e.x-e.width/2,t.y+t.height/2-e.y-e.height/2];return{translate:`${u}px ${o}px`,scale:n}}function Pi(e,t,n){let u=e.animate(t,{duration:zo,delay:n,easing:"cubic-bezier(.3,.6,.25,1)",fill:"both"});u.onfinish=()=>e.remove()}function Ue(e,t,n=0){if(!t)return;let u=e.map(o=>o?.getBoundingClientRect());e.forEach((o,r)=>{let s=u[r];if(!o||!s)return;let i=n+r*qd,c={...Ii(s,t,1.15),opacity:i>0?0:1};Pi(Ai(o,s),[c,{opacity:1,offset:.1},{translate:"0 0",scale:1}],i),o.animate({opacity:[0,0]},i+zo)})}function Yd(e,t,n){let u=me(".indicator .tile");if(!e||!t||!n||!u)return;let o=new DOMRect(t.x+(t.width-u.width)/2,t.y+(t.height-u.height)/2,u.width,u.height);Pi(Ai(e,o),[{opacity:1},{opacity:1,offset:.8},{...Ii(o,n,.6),opacity:0}],0)}function jo(e,t,n=[]){if(e.length===0||document.hidden||(wi(zo/1400),Kd.matches))return;let u=performance.now()-$o.at<Hd?$o.box:void 0,o=n.map(r=>qe(`[data-piece="${r}"] .tile`));Vd(null),e.forEach(({seat:r,move:s},i)=>{let c=r===t,l=c?u??me(".rack"):me(`[data-seat="${r}"] .avatar`),m=`[data-pile="${(r+3)%4}"]`,y=Math.min(i,5)*140,d=s?.kind;if(d?.case==="draw"||d?.case==="take"){let h=d.case==="draw"?".stock":m;c?Ue(o,u??me(h)):Yd(qe(d.case==="draw"?".spare .back":".spare [data-face]")??qe(".spare .back"),me(h),l)}else if(d?.case==="discard")Ue([qe(`[data-pile="${r}"] .tile`)],l,y);else if(d?.case==="returnTile")Ue([qe(`${m} .tile`)],l,y);else if(d?.case==="collect"&&c)Ue(o,me(".board"));else if(d?.case==="add"||d?.case==="swap"){let h=`[data-meld="${d.value.meld}"]`;Ue([qe(`${h} [data-face="${j(d.value.tile)}"]`)],l,y),c&&d.case==="swap"&&Ue(o,me(h))}else if(d?.case==="lay"){let h=N=>N.move?.kind.case==="lay"?N.move.kind.value.melds.length:0,_=e.slice(i).reduce((N,O)=>N+h(O),0),k=document.querySelectorAll("[data-meld]").length-_,v=d.value.melds.map((N,O)=>`[data-meld="${k+O}"] .tile`);Ue([...document.querySelectorAll(v.join())],c?me(".rack"):l,y)}})}var Li=4;var Wd={[ne.UNSPECIFIED]:"score",[ne.COLLECT]:"collecting",[ne.PLAYABLE_DISCARD]:"playableDiscard",[ne.OKEY_DISCARD]:"okeyDiscard",[ne.SWAPPABLE_DISCARD]:"swappableDiscard",[ne.FED_OPENING]:"fedOpening",[ne.OKEY_SWAPPED]:"okeySwapped"},Di=e=>f(Wd[e]??"score");var $d=["bottom","right","top","left"];function zd({view:e,round:t,controls:n,seat:u,side:o}){let r=t.discards.filter(_=>_.seat===u&&_.fate!==Lt.TAKEN),s=j(r.at(-1)?.tile),i=n&&{bottom:"discard",left:"offer"}[o],[c,l]=[i==="offer"&&n?.may(Pt.TAKE),i==="discard"&&n?.may(Pt.DISCARD)],{points:m,pointsIfFedToMelds:y}=l&&n?.assistant.fineFor(n.rack.heldTile?.face)||{},h=(m?f("discardFined",{n:m}):y&&f("discardRisks",{n:y}))||f(c?"takeShort":"discardShort");return a("button",{type:"button",class:z(`pile of-${o}`,{inviting:c||l,fined:m,deep:r.length>1,playable:c&&n?.assistant.hints?.offerIsUsable}),"aria-label":`${f("pileOf",{name:i0(e,u)})}: ${X0(s)||f("empty")}`,disabled:!i,"data-pile":u,"data-place":i,children:[s&&a(E0,{face:s,okey:j(t.okey)}),(c||l)&&a("span",{class:"caption",children:h})]})}function jd({view:e,round:t,controls:n}){let u=n?.may(Pt.DRAW),o=n?.may(Pt.DISCARD)&&e.hand.length===1,r=j(t.indicator);return a("div",{class:"centre",children:[a("button",{type:"button",class:z("pile indicator",{inviting:o}),"aria-label":`${f("indicator")}: ${X0(r)}`,disabled:!n,"data-place":"indicator",children:[a(E0,{face:r}),a("span",{class:"caption",children:f(o?"finishShort":"indicator")})]}),a("span",{class:"okey-note",children:[f("okey")," ",a(E0,{face:j(t.okey)})]}),a("button",{type:"button",class:z("pile stock",{inviting:u,deep:t.stockSize>1,low:t.stockSize<=Li}),"aria-label":f("stockOf",{n:t.stockSize}),disabled:!n,"data-place":"stock",children:[t.stockSize>0&&a(E0,{}),a("span",{class:"stock-size",children:t.stockSize}),a("span",{class:"caption",children:f(u?"drawShort":"stock")})]})]})}function Ci(e){let{view:t,round:n,clock:u,controls:o,speech:r}=e,s=o?.rack.heldTile?.face,i=$d.map((l,m)=>({side:l,seat:((t.seat??0)+m)%4})),c=n.discards.findLast(l=>l.fate===Lt.TAKEN);return a(S,{children:[a("div",{class:"felt"}),i.map(l=>a(vi,{view:t,round:n,clock:u,speech:r?.[t.seats[l.seat]?.playerId??""],...l},l.side)),i.map(l=>a(zd,{...e,...l},l.side)),a(jd,{...e}),a(xi,{round:n,seat:t.seat,lit:s&&o?.assistant.playsOf(s)||[],fitting:s&&o?.assistant.fitsOf(s)||[]}),a("div",{class:"spare",hidden:!0,children:[a(E0,{}),c&&a(E0,{face:j(c.tile)})]})]})}var Xd=900;function Qd(e,{holders:t}){let n=t.map(({playerId:u,name:o,botLevel:r,away:s})=>K(Zr,{playerId:u,name:o,botLevel:r,away:s}));return{...e,seats:n}}function Zd(e,{move:t,seat:n,actor:u,time:o}){let r=i0(e,n),s=u===mo.BOT&&e.seats[n]?.playerId,i=u===mo.SERVER?f("byClock",{name:r}):s?f("byBot",{name:r}):r;return`${o&&be(o).toLocaleTimeString(d0())} \xB7 ${t?ki(i,t):f("dealt")}`}function Jd({view:e,positions:t,footer:n}){let[u,o]=A(0),[r,s]=A(!1),i=p0(0),[c,l]=[t.length-1,t[u]],m=d=>o(h=>Math.max(0,Math.min(c,h+d)));if(z0(()=>{l&&u===i.current+1&&jo([l],void 0),i.current=u},[u]),m0(()=>{u===c&&s(!1);let d=r?setTimeout(()=>m(1),Xd):void 0;return()=>clearTimeout(d)},[r,u]),m0(()=>{let d=new AbortController,h=({key:_,target:k})=>{k instanceof Element&&k.closest("input, select, dialog")||m(+(_==="ArrowRight")-+(_==="ArrowLeft"))};return addEventListener("keydown",h,d),()=>d.abort()},[]),!l?.round)return null;let y=Qd(e,l);return a(S,{children:[a(Ci,{view:y,round:l.round}),a("p",{class:"prompt",role:"status",children:Zd(y,l)}),a("div",{class:"open-hands",children:[l.hands.map(({tiles:d},h)=>a("div",{class:z("open-hand",{active:l.move&&h===l.seat}),children:[a("bdi",{class:"name",children:i0(y,h)}),a(ct,{faces:A0(d.toSorted(pu)),okey:j(l.round?.okey)})]},h)),a("div",{class:"stepper",children:[a($0,{icon:"first",label:f("firstMove"),onClick:()=>o(0)}),a($0,{icon:"back",label:f("previousMove"),onClick:()=>m(-1)}),a($0,{icon:r?"pause":"play",label:f(r?"pause":"playOn"),onClick:()=>s(!r)}),a($0,{icon:"next",label:f("nextMove"),onClick:()=>m(1)}),a($0,{icon:"last",label:f("lastMove"),onClick:()=>o(c)}),a("input",{type:"range","aria-label":f("move"),max:c,value:u,onInput:d=>o(d.currentTarget.valueAsNumber)}),a("output",{children:`${u} / ${c}`})]})]}),n(l.round,y)]})}function Mi({view:e,positionsOf:t,pending:n,home:u,footer:o,children:r}){let[s,i]=A(1),c=G0(async()=>({round:s,positions:await t(s)}),[s]);return c.value?a("div",{class:"game replay",children:[a("div",{class:"toolbar at-left",children:[a($0,{icon:"back",label:f("back"),onClick:()=>history.length>1?history.back():location.assign(u)}),a("select",{"aria-label":f("rounds"),value:s,onChange:l=>i(Number(l.currentTarget.value)),children:Array.from({length:e.roundNumber},(l,m)=>a("option",{value:m+1,children:f("roundOf",{n:m+1,of:e.roundNumber})},m))})]}),a("div",{class:"toolbar at-right",children:[r,a(at,{})]}),a(Jd,{view:e,positions:c.value.positions,footer:o},c.value.round)]}):a(S,{children:n(c.error)})}var em={[ue.FINISHER]:"finisher",[ue.PARTNER]:"finishersPartner",[ue.NOT_OPENED]:"notOpened",[ue.OPENED_MELDS]:"leftInHand",[ue.OPENED_PAIRS]:"leftInHand",[ue.VOID]:"voidScore"};function tm(e,{finish:t,multiplier:n,scores:u}){if(!t)return f(u[0]?.standing===ue.VOID?"roundVoid":"stockRanOut");let o=["fromHand","withPairs","okeyOut"].filter(s=>t[s]).map(s=>f(s)),r=f("finishedBy",{name:i0(e,t.seat)});return n>1?`${r} ${f("multiplied",{ways:o.join(", "),n})}`:r}function nm(e,t,n){let{standing:u,base:o,factor:r,okeysHeld:s,fines:i,total:c}=t,l=e.fines.filter(y=>y.seat===n),m=[[k0(o),f(em[u]??"score")]];o!==0&&e.multiplier>1&&m.push([`\xD7${e.multiplier}`,f("multiplier")]),o!==0&&r>e.multiplier&&m.push([`\xD7${r/e.multiplier}`,f("pairsOpener")]),s>0&&m.push([le(c-i-o*r),f("okeysHeld",{n:s})]);for(let y of new Set(l.map(d=>d.offence))){let d=l.filter(v=>v.offence===y),[h,_]=[Di(y),d.reduce((v,N)=>v+N.points,0)],k=d.length>1?f("times",{name:h,n:d.length}):h;m.push(i>0?[le(_),f("fineFor",{cause:k})]:["+0",f("fineErased",{cause:k,n:_})])}return m}function Gi({view:e,result:t}){let n=t.deal?.indicator&&gi(t.deal.indicator),u=e.pastRounds.slice(0,t.roundNumber),o=s=>t.scores[s]?.total??0,r=s=>u.reduce((i,{scores:c})=>i+(c[s]??0),0);return a(S,{children:[a("p",{class:"headline",children:[tm(e,t),a("span",{class:"okey-note",children:[f("okey")," ",a(E0,{face:n,okey:n})]})]}),a("table",{class:"round-sheet",children:[a("thead",{children:a("tr",{children:[a("th",{children:f("player")}),a("th",{children:f("reckoning")}),a("th",{class:"number",children:f("thisRound")}),a("th",{class:"number",children:f("total")})]})}),a("tbody",{children:t.scores.map((s,i)=>a("tr",{class:z("",{own:i===e.seat}),children:[a("th",{children:a("bdi",{class:"name",children:i0(e,i)})}),a("td",{children:[a("span",{class:"terms",children:nm(t,s,i).map(([c,l])=>a("span",{children:[a("b",{children:c})," ",l]},l))}),a(ct,{faces:A0(t.finalHands[i]?.tiles.toSorted(pu)??[]),okey:n})]}),a("td",{class:"number score",children:k0(s.total)}),a("td",{class:"number",children:k0(r(i))})]},i))}),e.rules?.partners&&a("tfoot",{children:[0,1].map(s=>a("tr",{class:z("",{own:e.seat===s||e.seat===s+2}),children:[a("th",{children:fu(s)}),a("td",{children:a("bdi",{class:"name",children:`${i0(e,s)} & ${i0(e,s+2)}`})}),a("td",{class:"number",children:k0(o(s)+o(s+2))}),a("td",{class:"number team-total",children:k0(r(s)+r(s+2))})]},s))})]})]})}var pe={feedFine:[["A\xE7t\u0131rma cezas\u0131","Feed fine"],["Att\u0131\u011F\u0131n ta\u015Fla el a\xE7\u0131l\u0131rsa say\u0131s\u0131n\u0131n 10 kat\u0131, \xE7iftte 20 kat\u0131 ceza","A discard that is taken to open costs 10 times its number, or 20 for pairs"]],swapFine:[["Okey kapt\u0131rma cezas\u0131","Swap fine"],["Masaya koydu\u011Fun okeyi rakip al\u0131rsa 101 ceza","101 if an opponent swaps an okey that you laid"]],swapTileFine:[["Okey alan ta\u015F i\u015Fler","Swap tile fine"],["Masadan okey alabilecek ta\u015F\u0131 atmak 101 ceza","101 for discarding a tile that could free an okey"]],layOffLimit:[["\u0130\u015Fleme s\u0131n\u0131r\u0131","Lay-off limit"],["Serinin her ucuna bir turda en \xE7ok iki ta\u015F","Each end of a run takes two tiles a turn at most"]],fullGroupSwap:[["Okey d\xF6rtl\xFCden al\u0131n\u0131r","Full group swap"],["Ayn\u0131 say\u0131l\u0131 perden okey, d\xF6rt ta\u015F olunca al\u0131n\u0131r","An okey leaves a group only once it has four tiles"]],escalationSparesPartner:[["E\u015Fe katlanmaz","Partner spared"],["E\u015Finin a\xE7\u0131l\u0131\u015F\u0131 senin baraj\u0131n\u0131 y\xFCkseltmez","Your partner's opening does not raise your threshold"]],fourPairsVoid:[["D\xF6rt \xE7ift bozar","Four pairs void"],["D\xF6rd\xFC de \xE7ift a\xE7arsa el puans\u0131z biter","If all four open with pairs, the round ends with no score"]],fromHandAnyTime:[["Her zaman elden","From the hand any time"],["A\xE7\u0131p ayn\u0131 turda bitmek, ba\u015Fkas\u0131 a\xE7m\u0131\u015F olsa da katlar","Opening and finishing in one turn doubles, even after others have opened"]],partnerKeepsFines:[["E\u015Fin cezas\u0131 silinmez","Partner keeps fines"],["Bitenin e\u015Fi kendi cezalar\u0131n\u0131 yine yazar","The finisher's partner still pays their own fines"]]},jt=Object.keys(pe);function Fi({rules:e,open:t}){let n=jt.filter(u=>e?.[u]).map(u=>pe[u]);return n.length===0?null:a("details",{class:"house-rules",open:t,children:[a("summary",{children:[f("houseRules"),a("span",{class:"names",children:[": ",n.map(([u])=>r0(u)).join(", ")]})]}),a("ul",{children:n.map(([u,o])=>a("li",{children:[a("b",{children:[r0(u),"."]})," ",r0(o),"."]},u))})]})}function yu({table:e}){let{rules:t}=e;if(!t)return null;let n=[f("roundCount",{n:t.rounds??0}),f(t.partners?"partners":"solo"),t.escalation===ve.FIRST&&f("escalating"),t.escalation===ve.EVERY&&f("escalatingAlways"),t.collectFine&&f("collectFine"),f(t.assisted?"assisted":"unassisted"),f("seconds",{n:t.turnSeconds??0}),t.chat===Re.PHRASES&&f("phrasesOnly"),t.chat===Re.OFF&&f("noChat"),!t.spectators&&f("noSpectators"),!e.rated&&f("unrated"),e.private&&f("private")];return a("span",{class:"tags rules",children:n.map(u=>u&&a("span",{class:"tag",children:u},u))})}function Xo({game:e,playerId:t}){let n=e.seats.find(({player:u})=>u?.playerId===t);return a("span",{class:"tags",children:[!e.endTime&&a("span",{class:"tag good",children:p("running")}),e.status===In.ABORTED&&a("span",{class:"tag",children:f("noResult")}),t&&!n&&a("span",{class:"tag bad",children:p("leftIt")}),t&&n&&n.place>0&&a("span",{class:n.place===1?"tag good":"tag",children:p("placed",{n:n.place})}),e.voided&&a("span",{class:"tag bad",children:p("void")}),a("span",{class:"tag",children:f(e.rated?"rated":"unrated")}),e.admissions.length>0&&a("span",{class:"tag team-1",children:p("staked")})]})}function Xt({games:e,playerId:t}){let n=({seats:u})=>u.flatMap(({startingPlayer:o})=>o?.playerId??[]).filter(o=>o!==t);return a(H,{items:e,columns:[[p("began"),u=>a(S,{children:[a("a",{href:C("game",u.gameId),children:G(u.startTime)})," ",a("small",{class:"below",children:u.salonId})]}),"time"],[p("players"),u=>a(su,{ids:n(u)})],[p("outcome"),u=>a(Xo,{game:u,playerId:t})]]})}function Bi(){let[e,t]=A(!1);return a(x,{title:p("games"),tools:a(_0,{label:p("onlyRunning"),value:e,onChange:t}),children:a(e0,{ask:n=>g.listGames({running:e,pageToken:n}),keys:[e],children:n=>a(Xt,{games:n.flatMap(u=>u.games)})})})}var um={[b0.UNSPECIFIED]:["held","tag team-0"],[b0.WON]:["won","tag good"],[b0.LOST]:["lost","tag bad"],[b0.REFUND]:["refunded","tag"]},om={[Te.EXPIRED]:"stakeExpired",[Te.WITHDRAWN]:"stakeWithdrawn",[Te.PLAYER_BANNED]:"stakeBanned",[Te.PLAYER_DELETED]:"stakeDeleted",[Te.RESTORED]:"stakeRestored"};function am({settlement:e}){let[t,n]=um[e];return a("span",{class:n,children:p(t)})}function rm({player:e,settlement:t},n){if(!n.endTime)return p("stakeInPlay");let u=n.seats.find(o=>o.player?.playerId===e?.playerId);return u?n.status===In.ABORTED?p(n.abortCause===Jr.SERVER_FAULT?"stakeFault":"stakeNoResult"):u.substitute?p("stakeSubstitute"):t===b0.REFUND?p("stakeNoWinner"):u.away||u.unattended?p("stakeAway"):p(t===b0.WON&&u.place>1?"stakeBestLeft":"stakePlace",{n:u.place}):p("stakeLeft")}function sm({admission:e}){let{value:t,error:n}=Z(()=>g.getGameSummary({gameId:e.gameId})),u=t?.game;return n?a(U,{error:n}):a(S,{children:[u&&rm(e,u)," ",u?.voided&&p("stakeVoided")," ",a(Ce,{id:e.gameId})]})}function im({admission:e}){return e.gameId?a(sm,{admission:e},e.id):e.state!==Te.OPEN?a(S,{children:p(om[e.state]??"refunded")}):a(S,{children:[e.tableId?p("stakeSeated"):p("stakeUnused",{time:G(e.expireTime)})," ",a(F,{class:"small",title:p("withdraw"),target:e.reference,note:p("withdrawNote"),final:!0,send:({common:t})=>g.withdrawAdmission({...t,admissionId:e.id})})]})}function dt({admissions:e,withPlayer:t}){let n=[f("player"),u=>a(s0,{id:u.player?.playerId})];return a(H,{items:e,columns:[[p("reference"),u=>a(S,{children:[a("code",{children:u.reference})," ",a("small",{class:"below",children:[u.salonId," ",G(u.endTime)]})]})],...t?[n]:[],[p("outcome"),u=>a(am,{settlement:u.settlement})],[p("why"),u=>a(im,{admission:u})]]})}var lm={[et.QUICK_PLAY]:"quickPlayGames",[et.PUBLIC_TABLE]:"publicTableGames",[et.PRIVATE_TABLE]:"privateTableGames",[et.RESERVED_TABLE]:"reservedTableGames"},Qo=e=>(e+1)%Be.length;function cm({player:e,startingPlayer:t,substitute:n,away:u,unattended:o,dropoutTime:r,droppedOutLosing:s}){let i=t&&t.playerId!==e?.playerId;return a("span",{class:"tags",children:[i&&a("span",{class:"tag bad",children:p("leftIt")}),(u||o)&&a("span",{class:"tag bot",children:f("away")}),r&&a("small",{children:p(s?"droppedLosing":"dropped",{time:G(r)})}),n&&a("small",{children:[p("substitute"),": ",a(s0,{id:e?.playerId})]})]})}function Zo({game:e}){let t=n=>{let u=e.seats[n]?.startingPlayer?.playerId;return u?a(s0,{id:u}):zt(n)};return a(H,{items:e.seats.map((n,u)=>({...n,number:u})),columns:[[f("player"),n=>a(S,{children:[t(n.number)," ",cm(n)]})],[p("place"),n=>n.place||"","number"],[p("penalty"),n=>e.endTime&&k0(n.penalty),"number"],[p("discardsTaken"),({number:n,discards:u,takenDiscards:o})=>u>0&&a(S,{children:[t(Qo(n)),": ",`${o} / ${u} (${js(o/u)})`]})]]})}function dm({game:{gameId:e,seats:t}}){let{value:n,error:u}=G0(()=>g.getEndedGame({gameId:e}),[]),[o,r]=A();if(!n?.view)return a(U,{error:u});let{view:s,results:i}=n,c=m=>{let y=t[m]?.startingPlayer?.playerId;return[...new Set([y?v0(y):zt(m),i0(s,m)])].join(" \u2192 ")},l=Be.map(m=>[p("tookFrom",{taker:c(Qo(m)),giver:c(m)}),({discards:{[m]:y}})=>y&&`${y.taken} / ${y.byPlayer+y.byBot+y.byClock}`]);return a("div",{class:"columns",children:[a(x,{title:f("scoreSheet"),children:a("div",{class:"rows",children:a(Ri,{view:s,onPick:m=>r(i[m-1])})})}),a(x,{title:p("whoTook"),note:p("whoTookNote"),children:a(H,{items:i,columns:[["",({roundNumber:m})=>f("roundNumber",{n:m}),"time"],...l]})}),o&&a(Ht,{title:f("roundNumber",{n:o.roundNumber}),kind:"sheet",onClose:()=>r(void 0),children:a(Gi,{view:s,result:o})})]})}function Ui({id:e}){let{value:t,error:n}=Z(()=>g.getGameSummary({gameId:e})),u=t?.game;if(!u)return a(U,{error:n});let o=lm[u.matchmade?et.QUICK_PLAY:u.kind],r=u.endTime?a(S,{children:[a("a",{class:"button primary",href:C("replay",e),children:f("replay")}),!u.voided&&a(F,{title:p("voidGame"),note:p("voidGameNote"),final:!0,send:({common:s})=>g.voidGame({...s,gameId:e})})]}):a(F,{title:p("endGame"),note:p("endGameNote"),final:!0,send:({common:s})=>g.endGame({...s,gameId:e})});return a(S,{children:[a("div",{class:"columns",children:[a(x,{title:p("game"),tools:r,children:[a(Xo,{game:u}),a(ce,{facts:[[p("gameId"),a("code",{children:e})],[p("reference"),u.reference&&a("code",{children:u.reference})],[f("salon"),u.salonId],[p("kind"),o&&p(o)],[p("began"),G(u.startTime)],[p("ended"),G(u.endTime)]]}),a(yu,{table:{rules:u.rules,rated:!0}}),a(Fi,{rules:u.rules})]}),a(x,{title:p("players"),children:a(Zo,{game:u})})]}),u.endTime&&a(dm,{game:u}),u.admissions.length>0&&a(x,{title:p("stakes"),children:a(dt,{admissions:u.admissions,withPlayer:!0})})]})}function mm({view:e,round:t}){let n=o=>A0(t.discards.flatMap(r=>r.seat===o&&r.fate===Lt.TAKEN&&r.tile||[])),u=Be.filter(o=>n(o).length>0);return a("p",{class:"verdict takes",children:[u.length===0&&p("noneTaken"),u.map(o=>a("span",{children:[a("bdi",{children:p("tookFrom",{taker:i0(e,Qo(o)),giver:i0(e,o)})}),a(ct,{faces:n(o),okey:j(t.okey)})]},o))]})}function qi({id:e}){let{value:t,error:n}=G0(()=>g.getEndedGame({gameId:e}),[]),[u,o]=[t?.view,C("game",e)],r=i=>a("div",{class:"stack centred",children:[a(U,{error:i}),a("a",{href:o,children:p("openGame")})]}),s=async i=>{let c=[];for await(let l of H0(g.listPositions,{gameId:e,roundNumber:i}))c.push(...l.positions);return c};return u?a(Mi,{view:u,positionsOf:s,pending:r,home:o,footer:(i,c)=>a(mm,{view:c,round:i})}):r(n)}var Hi=new Map([[X.VIEWER,"viewer"],[X.SUPPORT,"support"],[X.ADMIN,"admin"]]),Jo=e=>p(Hi.get(e||X.VIEWER)??"viewer");async function pm({common:e,field:t}){let{secret:n}=await g.createKey({...e,name:t("name"),role:Number(t("role"))});return{result:a(iu,{label:p("key"),value:n,note:p("secretOnce")})}}function fm({item:{id:e,name:t,revokeTime:n}}){return n?a("small",{children:p("revokedOn",{time:G(n)})}):a(F,{class:"small",needs:X.ADMIN,title:p("revoke"),target:t,note:p("revokeNote"),final:!0,send:({common:u})=>g.revokeKey({...u,keyId:e})})}function Ki(){let e=a(S,{children:[a(W,{label:f("name"),note:p("keyNameNote"),children:a("input",{name:"name",required:!0,maxLength:64,autocomplete:"off",autofocus:!0})}),[...Hi].map(([t,n])=>a("label",{class:"toggle",children:[a("input",{type:"radio",name:"role",value:t,required:!0}),a("span",{children:[p(n)," ",a("small",{children:p(`${n}Note`)})]})]},t))]});return a(x,{title:p("keys"),note:p("keysNote"),tools:a(F,{class:"primary",needs:X.ADMIN,title:p("createKey"),fields:e,send:pm}),children:a(e0,{ask:t=>g.listKeys({pageSize:100,pageToken:t}),children:t=>a(H,{items:t.flatMap(n=>n.keys),columns:[[f("name"),({name:n})=>a("a",{href:C("audit",n),children:a("bdi",{children:n})})],[p("role"),({role:n})=>Jo(n)],[p("created"),({createTime:n})=>G(n),"time"],["",n=>a(fm,{item:n}),"number"]]})})})}var ym=5e3;function Vi(){let{value:e,error:t}=Z(()=>g.getMaintenance());m0(()=>{let l=setInterval(()=>I0.value++,ym);return()=>clearInterval(l)},[]);let n=e?.status;if(!n?.maintenance)return a(U,{error:t});let{notice:u,newGamesPaused:o,minClientVersion:r}=n.maintenance,s=[...new Set(["tr","en",...Object.keys(u)])],i=l=>`${p("notice")} (${l})`,c=({common:l,field:m})=>{let y=s.map(d=>[d,m(`notice-${d}`).trim()]).filter(([,d])=>d);return g.setMaintenance({...l,notice:{texts:Object.fromEntries(y)}})};return a(x,{title:p("maintenance"),children:[a(ce,{facts:[[p("newGames"),a("span",{class:o?"tag bad":"tag good",children:p(o?"paused":"allowed")})],[p("runningGames"),n0(n.runningGameCount)],[p("playersOnline"),n0(n.onlineCount)],[p("lowestVersion"),r||p("anyVersion")],...Object.entries(u).map(([l,m])=>[i(l),m])]}),a("div",{class:"buttons",children:[a(F,{needs:X.ADMIN,title:p(o?"resume":"pause"),note:o?void 0:p("pauseNote"),send:({common:l})=>g.setMaintenance({...l,newGamesPaused:!o})}),a(F,{needs:X.ADMIN,title:p("setNotice"),note:p("noticeNote"),send:c,fields:s.map(l=>a(W,{label:i(l),children:a("input",{name:`notice-${l}`,maxLength:500,defaultValue:u[l]})},l))}),a(F,{needs:X.ADMIN,title:p("setVersion"),note:p("versionNote"),fields:a(W,{label:p("lowestVersion"),children:a("input",{name:"version",defaultValue:r,placeholder:"1.4.0"})}),send:({common:l,field:m})=>g.setMaintenance({...l,minClientVersion:m("version")})})]})]})}function Yi({reason:e,outcome:t}){return e===Qe.LEFT?"leftGame":e===Qe.STRUCK?"struck":e===Qe.ADJUSTED?"adjusted":e===Qe.VOIDED?"voided":e===Qe.WAIVED?"waived":t===po.WIN?"win":t===po.LOSS?"loss":"tied"}var[bm,ea,Qt,Zt]=[640,170,46,14],hm=72;function Wi({changes:e}){let t=e.at(-1);if(!t)return null;let n=Math.min(bm,innerWidth-hm),u=[t.ratingAfter-t.points,...e.map(({ratingAfter:l})=>l).reverse()],o=10*Math.floor(Math.min(...u)/10),r=10*Math.ceil((Math.max(...u)-o+1)/20),s=l=>Qt+l*(n-Qt-Zt)/(u.length-1),i=l=>ea-Zt-(l-o)*(ea-2*Zt)/(2*r),c=u.map((l,m)=>`${s(m)},${i(l)}`).join(" ");return a("svg",{class:"chart",viewBox:`0 0 ${n} ${ea}`,role:"img","aria-label":f("chartOf",{from:u[0]??0,to:u.at(-1)??0}),children:[[o,o+r,o+2*r].map(l=>a("g",{children:[a("line",{x1:Qt,x2:n-Zt,y1:i(l),y2:i(l)}),a("text",{x:Qt-8,y:i(l)+4,children:l})]},l)),a("polygon",{points:`${Qt},${i(o)} ${c} ${n-Zt},${i(o)}`}),a("polyline",{points:c}),u.map((l,m)=>a("circle",{cx:s(m),cy:i(l),r:u.length>50?2:3.5,children:a("title",{children:l})},m))]})}var _m=30*864e5,gm=e=>new Date(e.getTime()-6e4*e.getTimezoneOffset()).toISOString().slice(0,10),$i=(e,t)=>e?Tt(new Date(`${e}T${t}`)):void 0;function Sm({playerId:e,from:t}){let[n,u]=A(gm(t?be(t):new Date(Date.now()-_m))),[o,r]=A(""),s=`${n}/${o}`,i={player:{playerId:e},startTime:$i(n,"00:00"),endTime:$i(o,"23:59:59.999")},{value:c,error:l}=G0(async()=>({period:s,...await g.previewVoidPlayerGames(i)}),[s]),m=c?.period===s?c:void 0,y=(_,k,v,N)=>a(W,{label:_,children:a("input",{type:"date",name:k,max:"9999-12-31",value:v,onInput:O=>N(O.currentTarget.value)})}),d=a(S,{children:[a("div",{class:"pair",children:[y(p("firstDay"),"first",n,u),y(p("lastDay"),"last",o,r)]}),m?a("div",{class:"preview",children:[a("p",{children:[a("b",{children:p("voidCount",{n:m.gameCount})})," ",m.stakedGameCount>0&&p("voidStakes",{n:m.stakedGameCount})]}),m.gameCount>0&&a(H,{items:m.players,columns:[[f("player"),({player:_})=>a("bdi",{children:v0(_?.playerId??"")})],[p("games"),_=>_.gameCount,"number"],[p("points"),_=>le(_.points),"number"]]})]}):a(U,{error:l})]}),h=({common:_})=>g.voidPlayerGames({..._,...i,endTime:m?.endTime});return a(Wt,{title:p("voidGames"),target:v0(e),note:p("voidGamesNote"),fields:d,final:!0,disabled:!m?.gameCount,send:h})}var mt=e=>a(lt,{label:p("voidGames"),children:a(Sm,{...e})});var km=36e5,vm=[[1,"oneHour"],[24,"oneDay"],[168,"oneWeek"],[720,"thirtyDays"],[0,"noEnd"]];function zi({field:e,now:t}){let n=Number(e("hours"));return n?Tt(new Date(t+n*km)):void 0}var ji=e=>a(W,{label:p("duration"),note:e&&p("replaces",{end:st(e.endTime)}),children:a("select",{name:"hours",children:vm.map(([t,n])=>a("option",{value:t,selected:t===(e&&!e.endTime?0:24),children:p(n)},t))})});function Xi({found:e}){let{id:t="",name:n=""}=e.player??{},u=i=>({title:p(i),target:n,note:p(`${i}Note`)}),o=({common:i})=>({...i,player:{playerId:t}}),r=async i=>{let{resetCode:c,expireTime:l}=await g.createResetCode(o(i));return{result:a(iu,{label:f("resetCode"),value:c,note:p("resetCodeUse",{time:G(l)})})}},s=async i=>(ou(`${t}.json`,"application/json",(await g.exportPlayer(o(i))).document),{});return a("div",{class:"buttons acts",children:[a(F,{...u("mute"),fields:ji(e.mute),send:i=>g.mutePlayer({...o(i),endTime:zi(i)})}),e.mute&&a(F,{...u("unmute"),send:i=>g.unmutePlayer(o(i))}),a(F,{...u("ban"),fields:ji(e.ban),final:!0,send:i=>g.banPlayer({...o(i),endTime:zi(i)})}),(e.ban||e.leaverBanEndTime)&&a(F,{...u("unban"),send:i=>g.unbanPlayer(o(i))}),a(F,{...u("rename"),fields:a(W,{label:p("newName"),children:a("input",{name:"name",required:!0,autocomplete:"off",autofocus:!0})}),send:i=>g.renamePlayer({...o(i),name:i.field("name")})}),a(F,{...u("correctRating"),fields:a(W,{label:p("points"),children:a("input",{name:"points",type:"number",required:!0,min:-1e5,max:1e5,autofocus:!0})}),send:i=>g.correctRating({...o(i),points:Number(i.field("points"))})}),a(mt,{playerId:t}),e.tableId&&!e.gameId&&a(F,{...u("unseat"),send:i=>g.unseatPlayer(o(i))}),!e.externalId&&a(F,{...u("resetPassword"),send:r}),a(F,{...u("endSignIns"),final:!0,send:i=>g.signOutPlayer(o(i))}),a(F,{...u("exportData"),send:s}),a(F,{...u("deletePlayer"),class:"danger",final:!0,send:i=>g.deletePlayer(o(i))})]})}var Rm=new Map([[w0.HELLO,"hello"],[w0.GOOD_LUCK,"goodLuck"],[w0.WELL_PLAYED,"wellPlayed"],[w0.THANKS,"thanks"],[w0.SORRY,"sorry"],[w0.HURRY_UP,"hurryUp"],[w0.BE_RIGHT_BACK,"beRightBack"],[w0.GOOD_GAME,"goodGame"],[w0.PLAY_AGAIN,"oneMore"],[w0.GOODBYE,"goodbye"]]);function bu({content:e}){if(e.case==="text")return e.value;if(e.case==="studioMessage")return e.value.text;let t=e.case==="phrase"&&Rm.get(e.value);return t?f(t):""}var _u=new Map([[oe.CHAT,"chatReport"],[oe.NAME,"nameReport"],[oe.CHEATING,"cheatingReport"]]),na=new Map([[Cn.UPHELD,"upheld"],[Cn.DISMISSED,"dismissed"],[Cn.DUPLICATE,"duplicate"]]),hu=J(V0.OPEN),ta=J(oe.UNSPECIFIED);function ua({report:{status:e,resolution:t,owner:n}}){let u=na.get(t)??(e===V0.CLAIMED?"claimed":"open");return a("span",{children:[a("span",{class:u==="open"?"tag bad":u==="claimed"?"tag team-0":"tag",children:p(u)})," ",a("bdi",{children:n})]})}function Qi(e){let t=[f("player"),n=>a(s0,{id:n.player?.playerId})];return[[p("report"),n=>a("a",{href:C("report",n.id),children:`#${n.id} ${p(_u.get(n.kind)??"report")}`}),"time"],[p("time"),n=>G(n.createTime),"time"],...e?[t]:[],[p("complaint"),({line:n,name:u,comment:o})=>a("bdi",{class:"excerpt",children:n?bu(n):u||o})],[p("status"),n=>a(ua,{report:n})]]}function gu({playerId:e}){return a(x,{title:p("reportsAbout"),children:a(e0,{ask:t=>g.listReports({player:{playerId:e},pageSize:5,pageToken:t}),children:t=>a(H,{items:t.flatMap(n=>n.reports),columns:Qi(!1)})})})}function oa(){let e={status:hu.value,kind:ta.value,oldestFirst:hu.value!==V0.RESOLVED},t=a(S,{children:[a(Ge,{label:p("status"),value:hu.value,onChange:n=>hu.value=n,options:[[V0.OPEN,p("open")],[V0.CLAIMED,p("claimed")],[V0.RESOLVED,p("resolved")]]}),a(it,{label:p("kind"),value:ta.value,onChange:n=>ta.value=n,options:[[oe.UNSPECIFIED,p("allKinds")],...[..._u].map(([n,u])=>[n,p(u)])]})]});return a(x,{title:p("reports"),tools:t,children:a(e0,{ask:n=>g.listReports({...e,pageToken:n}),keys:[e.status,e.kind],children:n=>a(S,{children:[a("p",{class:"note",children:p("openCount",{n:n0(n[0]?.openCount??0)})}),a(H,{items:n.flatMap(u=>u.reports),columns:Qi(!0)})]})})})}var Em={[Ee.FREQUENT_MEETINGS]:"frequentMeetings",[Ee.ONE_WAY_RESULTS]:"oneWayResults",[Ee.FEEDING]:"feeding",[Ee.NEW_ACCOUNTS_LOSE]:"newAccountsLose",[Ee.JOINT_DROPOUTS]:"jointDropouts",[Ee.SHARED_ADDRESS]:"sharedAddress"};function Tm({evidence:e,playerId:t}){let{kind:n,otherPlayerIds:u,gameIds:o}=e,r=u.length===1?v0(u[0]??""):p("nAccounts",{n:u.length}),s={name:v0(t),others:r,count:e.count,total:e.total,expected:n0(e.expected,e.expected<10?1:0)},i=Em[n];return a("li",{children:[a("span",{class:"tag number",children:n0(e.score,1)}),a("p",{children:[i?p(i,s):e.text," ",o.length>0&&a("small",{class:"links",children:[p("examples")," ",o.map((c,l)=>a("a",{href:C("game",c),children:l+1},c))]})]})]})}function Zi({suspicion:e}){let{playerId:t,evidence:n,listed:u,groupPlayerIds:o}=e;return a("article",{class:"stack case",children:[a("header",{class:"section-head",children:[a("h3",{children:[a(s0,{id:t})," ",a("span",{class:u?"tag bad":"tag",children:p(u?"scoreListed":"scoreLow",{n:n0(e.score,1)})})]}),u&&a("div",{class:"buttons",children:[a(mt,{playerId:t,from:e.firstGameTime}),a(F,{title:p("dismissSuspicion"),target:v0(t),note:p("dismissSuspicionNote"),final:!0,send:({common:r})=>g.dismissSuspicion({...r,player:{playerId:t}})})]})]}),a("ul",{class:"evidence",children:n.map(r=>a(Tm,{evidence:r,playerId:t},r.kind))}),o.length>1&&a("p",{children:[a("small",{children:p("helpers")})," ",a(su,{ids:o.slice(1)})]})]})}function Su({playerId:e}){let{value:t,error:n}=Z(()=>g.getSuspicion({player:{playerId:e}})),u=t?.suspicion?.evidence.length?[t.suspicion]:[],o=t&&[...u,...t.helped];return a(x,{title:p("evidence"),note:o?.length===0?p("noEvidence"):void 0,children:o?o.map(r=>a(Zi,{suspicion:r},r.playerId)):a(U,{error:n})})}function Ji(){return a(x,{title:p("suspicions"),note:p("suspicionsNote"),children:a(e0,{ask:e=>g.listSuspicions({pageSize:10,pageToken:e}),children:e=>{let t=e.flatMap(n=>n.suspicions);return t.length===0?a("p",{class:"nothing",children:p("nobodySuspected")}):t.map(n=>a(Zi,{suspicion:n},n.playerId))}})})}var e1=5,t1=e=>e&&a(S,{children:[a("span",{class:"tag bad",children:st(e.endTime)})," ",a("bdi",{children:e.reason})]});function aa({id:e}){let{value:t,error:n}=Z(()=>g.getPlayer({player:{playerId:e}})),u=t?.player;if(!u?.player)return a(x,{title:f("account"),tools:n instanceof C0&&a(mt,{playerId:e}),children:a(U,{error:n})});let{player:o,profile:r}=u,s=u.formerNames.map(({name:i,endTime:c,takenAway:l})=>a("p",{children:[a("bdi",{children:i})," ",a("small",{children:p(l?"takenAwayOn":"hadUntil",{time:G(c)})})]},i));return a("section",{class:"card","aria-label":f("account"),children:[a("header",{class:"section-head",children:[a("h1",{children:a("a",{href:C("player",e),children:a("bdi",{children:o.name})})}),a("span",{class:"tag",children:p(u.externalId?"studioUser":o.guest?"guest":"registered")})]}),a(ce,{facts:[[p("banned"),t1(u.ban)],[p("muted"),t1(u.mute)],[p("leaverBan"),u.leaverBanEndTime&&p("until",{time:G(u.leaverBanEndTime)})],[p("closedAccount"),u.eraseTime&&p("erasedOn",{time:G(u.eraseTime)})],[p("playerId"),a("code",{children:e})],[p("externalId"),u.externalId&&a("code",{children:u.externalId})],[p("created"),G(u.createTime)],[f("rating"),r&&p("ratingLine",{rating:r.rating,games:n0(r.games),wins:n0(r.wins),left:n0(r.abandoned)})],[p("now"),u.gameId?a(Ce,{id:u.gameId}):u.tableId&&p("atTable")],[p("formerNames"),s.length>0&&s],...Object.entries(o.publicFields),...Object.entries(u.metadata)]}),a(Xi,{found:u})]})}function xm({playerId:e}){let[t,n]=A(!1);return a(x,{title:f("ratingHistory"),children:a(e0,{ask:u=>(n(!!u||t),g.listPlayerHistory({player:{playerId:e},pageSize:50,pageToken:u})),children:u=>{let o=u.flatMap(r=>r.lines.flatMap(({change:s,act:i})=>s?{...s,act:i}:[]));return a(S,{children:[a(Wi,{changes:o}),a(H,{items:t?o:o.slice(0,e1),columns:[[p("time"),r=>G(r.createTime),"time"],[p("what"),r=>a(S,{children:[f(Yi(r))," ",r.gameId&&a(S,{children:["\xB7 ",a(Ce,{id:r.gameId})]})," ",a("small",{children:a("bdi",{children:r.act?.reason})})]})],[p("points"),r=>le(r.points),"number"],[f("rating"),r=>r.ratingAfter,"number"]]}),!t&&o.length>e1&&!u[0]?.nextPageToken&&a("button",{type:"button",onClick:()=>n(!0),children:f("more")})]})}})})}function ku({id:e}){let t=n=>({player:{playerId:e},pageSize:10,pageToken:n});return a("div",{class:"columns",children:[a("div",{class:"stack",children:[a(aa,{id:e}),a(Su,{playerId:e}),a(gu,{playerId:e}),a(lu,{playerId:e})]}),a("div",{class:"stack",children:[a(x,{title:p("stakes"),children:a(e0,{ask:n=>g.listAdmissions({...t(n),pageSize:5,includeEnded:!0}),children:n=>a(dt,{admissions:n.flatMap(u=>u.admissions)})})}),a(xm,{playerId:e}),a(x,{title:p("games"),children:a(e0,{ask:n=>g.listGames(t(n)),children:n=>a(Xt,{games:n.flatMap(u=>u.games),playerId:e})})})]})]})}function Nm({report:e}){if(!rt(X.SUPPORT)||e.status===V0.RESOLVED)return null;let[t,n]=[e.id,e.owner===R0.value?.name],u=()=>g.claimReport({reportId:t,release:n}).finally(()=>I0.value++);if(e.owner&&!n)return a(F,{title:p("takeOver"),send:({common:r})=>g.claimReport({...r,reportId:t,takeOver:!0})});let o=a(W,{label:p("resolution"),note:p("resolutionNote"),children:a("select",{name:"resolution",children:[...na].map(([r,s])=>a("option",{value:r,children:p(s)},r))})});return a(S,{children:[a(Kt,{run:u,children:p(n?"release":"claim")}),a(F,{class:"primary",title:p("resolve"),fields:o,send:({common:r,field:s})=>g.resolveReport({...r,reportId:t,resolution:Number(s("resolution"))})})]})}function Om({gameId:e}){let{value:t,error:n}=Z(()=>g.getGameSummary({gameId:e}));return a(x,{title:p("reportedGame"),tools:a("a",{class:"button",href:C("game",e),children:p("openGame")}),children:t?.game?a(Zo,{game:t.game}):a(U,{error:n})})}function n1({id:e}){let{value:t,error:n}=Z(()=>g.getReport({reportId:/^\d{1,18}$/.test(e)?BigInt(e):0n})),u=t?.report;if(!u)return a(U,{error:n});let o=u.player?.playerId??"";return a("div",{class:"columns",children:[a("div",{class:"stack",children:[a(x,{title:`#${u.id} ${p(_u.get(u.kind)??"report")}`,tools:a(Nm,{report:u}),children:[a(ce,{facts:[[p("status"),a(ua,{report:u})],[p("reason"),u.resolvingAct?.reason],[p("time"),G(u.createTime)],[f("player"),a(s0,{id:o})],[p("reporter"),a(s0,{id:u.reporter?.playerId})],[p("reportedName"),u.name],[p("comment"),u.comment]]}),u.context.length>0&&a("ol",{class:"context","aria-label":f("chat"),children:u.context.map(r=>a("li",{class:z("",{reported:r.id===u.line?.id}),children:[a("b",{children:a("bdi",{children:r.player?.name})})," ",a("bdi",{children:bu(r)})]},r.id))})]}),u.gameId&&a(Om,{gameId:u.gameId}),u.kind===oe.CHEATING&&a(Su,{playerId:o})]}),a("div",{class:"stack",children:[a(aa,{id:o}),a(gu,{playerId:o}),a(lu,{playerId:o})]})]})}function u1({fields:e={}}){let t=Object.entries(e).sort();return t.length===0?null:a("span",{class:"tags public-fields",children:t.map(([n,u])=>a("span",{class:"tag",children:[a("bdi",{children:n}),": ",a("bdi",{children:u})]},n))})}function o1(e){let{label:t,text:n,onChange:u,...o}=e;return a("label",{class:"field",children:[a("span",{children:[t," ",a("b",{children:n})]}),a("input",{type:"range",...o,onInput:r=>u(r.currentTarget.valueAsNumber)})]})}function a1({rules:e,change:t,isLocked:n,unratedHere:u,children:o}){let r=Oe(()=>jt.some(y=>e[y]),[]),s=(y,d)=>{let h=n?.(y)??!1;return{disabled:h,label:h?`${d} (${f("locked")})`:d}},i=(y,d)=>a(_0,{...s(y,f(y)),note:f(d),value:e[y]??!1,onChange:h=>t({[y]:h})}),[c,l,m]=[s("escalation",f("escalation")),s("chat",f("chat")),s("rated",f("rated"))];return a(S,{children:[a("div",{class:"options",children:[a(o1,{...s("rounds",f("rounds")),text:String(e.rounds),min:1,max:21,value:e.rounds,onChange:y=>t({rounds:y})}),a(o1,{...s("turnSeconds",f("turnTime")),text:f("seconds",{n:e.turnSeconds??0}),min:10,max:120,value:e.turnSeconds,onChange:y=>t({turnSeconds:y})}),a("div",{class:"field",children:[a("span",{children:c.label}),a(Ge,{...c,value:e.escalation,onChange:y=>t({escalation:y}),options:[[ve.NONE,f("escalationNone")],[ve.FIRST,f("escalationFirst")],[ve.EVERY,f("escalationEvery")]]})]}),a("div",{class:"field",children:[a("span",{children:l.label}),a(Ge,{...l,value:e.chat,onChange:y=>t({chat:y}),options:[[Re.FREE,f("chatFree")],[Re.PHRASES,f("chatPhrases")],[Re.OFF,f("chatOff")]]})]})]}),a("div",{class:"options toggles",children:[i("partners","partnersNote"),i("assisted","assistedNote"),i("collectFine","collectFineNote"),i("spectators","spectatorsNote"),a(_0,{label:m.label,disabled:m.disabled||u,note:f(u?"privateIsUnrated":"ratedNote"),value:!!e.rated&&!u,onChange:y=>t({rated:y})}),o]}),a("details",{class:"house-rules",open:r,children:[a("summary",{children:f("houseRules")}),a("div",{class:"options toggles",children:jt.map(y=>a(_0,{...s(y,r0(pe[y][0])),note:r0(pe[y][1]),value:e[y]??!1,onChange:d=>t({[y]:d})},y))})]})]})}var wm=["admission","studioOnly","bots","substitutes","privateTables","ratedPrivateTables","closed"],Am={bots:!0,substitutes:!0,privateTables:!0,ratedPrivateTables:!0};function Im(e){let t=pe[e];return t?r0(t[0]):f(e==="turnSeconds"?"turnTime":e)}function ra({edited:e,all:t}){let n=(e??t[0])?.salon?.defaultRules,[u,o]=A({...e?.definition??K(ho,Am),rules:n}),r=p0(""),s=d=>o(h=>({...h,...d})),i=d=>u.rules&&s({rules:{...u.rules,...d}}),c=d=>a(W,{label:p(d),children:a("input",{type:"number",min:-1e6,max:1e6,defaultValue:String(u[d]??""),onInput:({currentTarget:{value:h}})=>s({[d]:h?Number(h):void 0})})}),l=(d,h)=>s({locked:[...u.locked.filter(_=>_!==d),...h?[d]:[]]}),m=a(S,{children:[a("input",{type:"hidden",name:"salon",value:JSON.stringify(u)}),a("div",{class:"pair",children:[a(W,{label:p("salonId"),children:a("input",{required:!0,disabled:!!e,pattern:"[A-Za-z0-9_\\-]{1,64}",title:p("salonIdNote"),placeholder:"gold-500",value:u.id,onInput:d=>s({id:d.currentTarget.value})})}),a(W,{label:f("name"),children:a("input",{maxLength:128,value:u.name,onInput:d=>s({name:d.currentTarget.value})})})]}),a("div",{class:"pair",children:[c("minRating"),c("maxRating"),c("position")]}),a("div",{class:"options toggles",children:wm.map(d=>a(_0,{label:p(d),note:d==="admission"||d==="closed"?p(`${d}Note`):void 0,value:!!u[d],disabled:d==="admission"&&!!e,onChange:h=>s({[d]:h,...d==="admission"&&{substitutes:!h}})},d))}),a("h3",{children:p("defaultRules")}),u.rules&&a(a1,{rules:u.rules,change:i}),a("details",{class:"house-rules",open:!!e?.definition?.locked.length,children:[a("summary",{children:p("lockedRules")}),a("div",{class:"options toggles",children:Qr.fields.map(({name:d,localName:h})=>a(_0,{label:Im(h),value:u.locked.includes(d),onChange:_=>l(d,_)},d))})]})]}),y=async({common:d})=>{if(r.current!==d.requestId){let h=(await g.listStudioSalons()).salons.find(k=>k.salon?.id===u.id)?.definition,_=h&&e?.definition&&uo(ho,h,e.definition);if(h&&!_)throw new Vt(p(e?"salonChanged":"salonIdTaken"));r.current=d.requestId}return g.setSalon({...d,salon:{...u,position:u.position??0}})};return a(Wt,{title:p(e?"saveSalon":"createSalon"),kind:"create",fields:m,send:y})}function Pm({salon:{definition:e,salon:t,fromSettings:n}}){let{minRating:u,maxRating:o}=e??{};return a("div",{class:"stack tight",children:[a("span",{class:"tags",children:[e?.closed&&a("span",{class:"tag bad",children:p("closed")}),t?.admission&&a("span",{class:"tag team-1",children:p("staked")}),t?.studioOnly&&a("span",{class:"tag team-0",children:p("studioOnly")}),(u??o)!==void 0&&a("span",{class:"tag team-0",children:`${f("rating")} ${u??""}\u2013${o??""}`}),n&&a("span",{class:"tag bot",children:p("fromSettings")})]}),a(yu,{table:{rules:t?.defaultRules,rated:!!t?.defaultRules?.rated}}),a(u1,{fields:t?.publicFields})]})}function Lm({salon:e,all:t}){let n=a("div",{class:"pair",children:[a(W,{label:p("fieldName"),children:a("input",{name:"name",required:!0,placeholder:"stake",autofocus:!0})}),a(W,{label:p("fieldValue"),children:a("input",{name:"value",placeholder:"500"})})]});return a("span",{class:"buttons",children:[!e.fromSettings&&a(lt,{class:"small",needs:X.ADMIN,label:p("editSalon"),children:a(ra,{edited:e,all:t})}),a(F,{class:"small",needs:X.ADMIN,title:p("setField"),target:e.salon?.name||e.salon?.id,note:p("setFieldNote"),fields:n,send:({common:u,field:o})=>g.setSalonFields({...u,salonId:e.salon?.id,fields:{[o("name")]:o("value")}})})]})}function r1(){let{value:e,error:t}=Z(()=>g.listStudioSalons());if(!e)return a(U,{error:t});let n=e.salons;return a(x,{title:p("salons"),note:p("salonsNote"),tools:a(lt,{class:"primary",needs:X.ADMIN,label:p("newSalon"),children:a(ra,{all:n})}),children:a(H,{items:n,columns:[[f("salon"),({salon:u})=>a(S,{children:[a("b",{children:a("bdi",{children:u?.name})})," ",a("small",{class:"below",children:a("code",{children:u?.id})})]})],["",u=>a(Pm,{salon:u})],[p("players"),({salon:u})=>n0(u?.playerCount??0),"number"],[p("runningGames"),({salon:u})=>n0(u?.playingTableCount??0),"number"],["",u=>a(Lm,{salon:u,all:n})]]})})}function i1(){let e=u=>{u.preventDefault();let o=String(new FormData(u.target).get("text")).trim();ru(C("search",o)),o&&(location.hash=C("search",o))},[t,n]=Yt.value;return a("form",{class:"with-button search",onSubmit:e,children:[a("input",{name:"text",type:"search",maxLength:128,defaultValue:t==="search"?n:"",placeholder:p("searchHint"),"aria-label":f("find")},t==="search"&&n),a("button",{type:"submit",children:f("find")})]})}function pt(e){if(!(e instanceof C0||e instanceof ke))throw e}async function Dm(e){let[t,n,u,o,r,s]=await Promise.all([g.listPlayers({name:e,pageSize:100}).catch(pt),g.listPlayers({playerIds:[e]}).catch(pt),g.getPlayer({player:{externalId:e}}).catch(pt),g.getAdmission({reference:e}).catch(pt),g.getGameSummary({gameId:e}).catch(pt),g.listGames({reference:e}).catch(pt)]),i=[u?.player??[],n?.players??[],t?.players??[]].flat();return{players:[...new Map(i.map(c=>[c.player?.id,c])).values()],hasMore:!!t?.nextPageToken,stake:o?.admission,games:[r?.game??[],s?.games??[]].flat()}}var s1=()=>[[f("name"),({player:e})=>a("a",{href:C("player",e?.id??""),children:a("bdi",{children:e?.name})})],[p("playerId"),({player:e})=>a("code",{children:e?.id})],[p("externalId"),({externalId:e})=>a("code",{children:e})]],Cm=/^player_[0-9a-f]{24}$/,Mm=(e,t)=>e.localeCompare(t,"tr",{sensitivity:"accent"})===0;function l1({id:e}){let{value:t,error:n}=Z(()=>Dm(e));if(!t)return a(U,{error:n});let{players:u,hasMore:o,stake:r,games:s}=t,i=u.length===1&&!r&&s.length===0?u[0]:void 0,c=[i?.externalId,i?.player?.name].some(y=>y&&Mm(y,e)),l=Cm.test(e)&&u.length<=1&&!c?e:c&&i?.player?.id,m=a(e0,{ask:y=>g.listPlayers({namePart:e,pageToken:y}),children:y=>{let d=y.flatMap(h=>h.players).filter(({player:h})=>u.every(_=>_.player?.id!==h?.id));return d.length>0?a(x,{title:p("similarNames"),children:a(H,{items:d,columns:s1()})}):u.length+s.length===0&&!r&&!l&&a("p",{class:"nothing",children:p("nothingFound")})}});return a(S,{children:[r&&a(x,{title:p("stake"),children:a(dt,{admissions:[r],withPlayer:!0})}),s.length>0&&a(x,{title:p("games"),children:a(Xt,{games:s})}),l?a(ku,{id:l}):u.length>0&&a(x,{title:p("players"),note:p(o?"tooManyNames":"matchingNames"),children:a(H,{items:u,columns:s1()})}),m]})}function c1(){let[e,t]=A(0),{value:n,error:u}=Z(()=>g.listStudioSeasons({pageSize:100}));if(u)return a(U,{error:u});let o=(n?.seasons??[]).map(({id:r,startTime:s,endTime:i},c)=>[c&&r,`${G(s)} \u2013 ${G(i)}`]);return a(x,{title:p("seasons"),note:p("seasonsNote"),tools:a(it,{label:f("season"),value:e,options:o,onChange:t}),children:a(e0,{ask:r=>g.listSeasonStandings({seasonId:e,pageToken:r}),keys:[e],children:r=>a(H,{items:r.flatMap(s=>s.standings.flatMap(({standing:i,suspected:c})=>i?{...i,suspected:c}:[])),columns:[[f("rank"),({rank:s})=>a("span",{class:`place place-${s}`,children:s})],[f("player"),({playerId:s,suspected:i})=>a(S,{children:[a(s0,{id:s})," ",i&&a("a",{class:"tag bad",href:C("player",s),children:p("suspected")})]})],[p("seasonPoints"),({points:s})=>k0(s),"number"],[p("games"),({games:s})=>s,"number"],[f("wins"),({wins:s})=>s,"number"]]})})})}function d1({title:e,note:t,action:n=e,danger:u,send:o,children:r}){let[s,i]=uu();return a("form",{class:"card","aria-label":e,onSubmit:async l=>{l.preventDefault();let m=l.target,y=new FormData(m);await i(()=>o(d=>String(y.get(d)??"")))&&m.reset()},children:[a("h2",{children:e}),t&&a("p",{class:"note",children:t}),r,a("button",{type:"submit",class:u?"danger":"primary",disabled:s,children:n})]})}function m1({name:e="password",label:t=f("password"),isNew:n,optional:u}){let[o,r]=A(!1);return a("span",{class:"password",children:[a("input",{name:e,type:o?"text":"password",required:!u,autocomplete:n?"new-password":"current-password",autocapitalize:"off",spellcheck:!1,placeholder:t,"aria-label":t}),a("button",{type:"button",class:"small","aria-pressed":o,onClick:()=>r(!o),children:[a(W0,{name:"eye"})," ",f(o?"hide":"show")]})]})}function p1(){let[e,t]=A(!1),[n,u]=A(Uo);return m0(()=>{n&&tu(()=>ri(n)).then(()=>u(void 0))},[]),a("div",{class:"page console",children:[a("nav",{children:[a("span",{class:"brand",children:[a("b",{children:"101"})," ",p("console")]}),a(at,{})]}),a("main",{class:"narrow",children:n?a(U,{}):a(d1,{title:f("signIn"),note:p("signInNote"),send:o=>qo(o("key"),e),children:[a(m1,{name:"key",label:p("key")}),a(_0,{label:p("remember"),value:e,onChange:t})]})})]})}var sa={reports:oa,suspicions:Ji,games:Bi,seasons:c1,figures:yi,salons:r1,maintenance:Vi,audit:ci,keys:Ki},Gm={report:n1,player:ku,game:Ui,search:l1},Fm=new Map(Object.entries({...sa,...Gm})),f1=100;function Bm(){let[e="",t=""]=Yt.value;if(e==="replay")return a(qi,{id:t},t);let n=Fm.get(e)??oa,u=Object.keys(sa).filter(o=>o!=="keys"||rt(X.ADMIN));return a("div",{class:"page console",children:[a("nav",{children:[a("a",{class:"brand",href:C(),children:[a("b",{children:"101"})," ",p("console")]}),a(i1,{}),a("span",{class:"own-key",children:[a(W0,{name:"person"})," ",a("bdi",{class:"name",children:R0.value?.name}),a("span",{class:"tag",children:Jo(R0.value?.role)})]}),a("button",{type:"button",class:"small",onClick:au,children:f("signOut")}),a(at,{})]}),a("nav",{class:"tabs",children:u.map(o=>a("a",{href:C(o),onClick:()=>ru(C(o)),"aria-current":sa[o]===n?"page":void 0,children:p(o)},o))}),a("main",{children:a(n,{id:t},`${e}/${t}`)}),a(ii,{})]})}async function Um(e){let t=new Map;for(let n=0;n<e.length;n+=f1)for await(let u of H0(g.listPlayers,{playerIds:e.slice(n,n+f1)}))for(let{player:o}of u.players)o&&t.set(o.id,o);return t}vs({players:Um,own:()=>{},PlayerName:({player:e})=>a("a",{class:"player-name",href:C("player",e.id),children:a("bdi",{class:"name",children:e.name})}),explain:Le});var qm=()=>a(S,{children:[R0.value?a(Bm,{}):a(p1,{}),a(Qs,{})]});ks(a(qm,{}),document.body);
