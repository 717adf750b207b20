/* Built from web/ by `make web`. Licences: licences.txt */
var xo=Uint8Array.prototype.setFromBase64;function Ft(e){let t=e.length,n=t-(t+3>>2);(t&3)==0&&e[t-1]=="="&&(n-=e[t-2]=="="?2:1);let u=new Uint8Array(n),a=-1;if(xo)try{let r=xo.call(u,e);r.read==t&&(a=r.written)}catch{}return a<0&&(a=pi(u,e)),a==n?u:u.subarray(0,a)}function pi(e,t){let n=yi(),u=0,a=0,r,s=0;for(let i=0;i<t.length;i++){if(r=n[t.charCodeAt(i)],r===void 0)switch(t[i]){case"=":a=0;case`
`:case"\r":case"	":case" ":continue;default:throw Error("invalid base64 string")}switch(a){case 0:s=r,a=1;break;case 1:e[u++]=s<<2|(r&48)>>4,s=r,a=2;break;case 2:e[u++]=(s&15)<<4|(r&60)>>2,s=r,a=3;break;case 3:e[u++]=(s&3)<<6|r,a=0;break}}if(a==1)throw Error("invalid base64 string");return u}var No=Uint8Array.prototype.toBase64,fi={std:{alphabet:"base64",omitPadding:!1},std_raw:{alphabet:"base64",omitPadding:!0},url:{alphabet:"base64url",omitPadding:!0}};function wo(e,t="std"){if(No)return No.call(e,fi[t]);let n=Ao(t),u=t=="std",a="",r=0,s,i=0;for(let c=0;c<e.length;c++)switch(s=e[c],r){case 0:a+=n[s>>2],i=(s&3)<<4,r=1;break;case 1:a+=n[i|s>>4],i=(s&15)<<2,r=2;break;case 2:a+=n[i|s>>6],a+=n[s&63],r=0;break}return r&&(a+=n[i],u&&(a+="=",r==1&&(a+="="))),a}var Bt,Oo,Ce;function Ao(e){return Bt||(Bt="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".split(""),Oo=Bt.slice(0,-2).concat("-","_")),e=="url"?Oo:Bt}function yi(){if(!Ce){Ce=[];let e=Ao("std");for(let t=0;t<e.length;t++)Ce[e[t].charCodeAt(0)]=t;Ce[45]=e.indexOf("+"),Ce[95]=e.indexOf("/")}return Ce}function Me(e){let t=!1,n=[];for(let u=0;u<e.length;u++){let a=e.charAt(u);switch(a){case"_":t=!0;break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"7":case"8":case"9":n.push(a),t=!1;break;default:t&&(t=!1,a=a.toUpperCase()),n.push(a);break}}return n.join("")}var bi=new Set(["constructor","toString","toJSON","valueOf"]);function Ge(e){return bi.has(e)?e+"$":e}function Po(){let e=this.buf,t=this.pos,n=0,u=0;for(let r=0;r<28;r+=7){let s=e[t++];if(n|=(s&127)<<r,(s&128)==0){this.pos=t,this.assertBounds(),this.varint64Lo=n,this.varint64Hi=u;return}}let a=e[t++];if(n|=(a&15)<<28,u=(a&112)>>4,(a&128)==0){this.pos=t,this.assertBounds(),this.varint64Lo=n,this.varint64Hi=u;return}for(let r=3;r<=31;r+=7){let s=e[t++];if(u|=(s&127)<<r,(s&128)==0){this.pos=t,this.assertBounds(),this.varint64Lo=n,this.varint64Hi=u;return}}throw new Error("invalid varint")}var Ut=4294967296;function ou(e){let t=e[0]==="-";t&&(e=e.slice(1));let n=1e6,u=0,a=0;function r(s,i){let c=Number(e.slice(s,i));a*=n,u=u*n+c,u>=Ut&&(a=a+(u/Ut|0),u=u%Ut)}return r(-24,-18),r(-18,-12),r(-12,-6),r(-6),t?Lo(u,a):ru(u,a)}function Do(e,t){let n=ru(e,t),u=n.hi&2147483648;u&&(n=Lo(n.lo,n.hi));let a=au(n.lo,n.hi);return u?"-"+a:a}function au(e,t){if({lo:e,hi:t}=hi(e,t),t<=2097151)return String(Ut*t+e);let n=e&16777215,u=(e>>>24|t<<8)&16777215,a=t>>16&65535,r=n+u*6777216+a*6710656,s=u+a*8147497,i=a*2,c=1e7;return r>=c&&(s+=Math.floor(r/c),r%=c),s>=c&&(i+=Math.floor(s/c),s%=c),i.toString()+Io(s)+Io(r)}function hi(e,t){return{lo:e>>>0,hi:t>>>0}}function ru(e,t){return{lo:e|0,hi:t|0}}function Lo(e,t){return t=~t,e?e=~e+1:t+=1,ru(e,t)}var Io=e=>{let t=String(e);return"0000000".slice(t.length)+t};function Co(e,t){if(e>>>0<128){t.push(e);return}if(e>=0){for(;e>127;)t.push(e&127|128),e=e>>>7;t.push(e)}else{for(let n=0;n<9;n++)t.push(e&127|128),e=e>>7;t.push(1)}}function Mo(){let e=this.buf[this.pos++];if((e&128)===0)return this.assertBounds(),e;let t=e&127;if(e=this.buf[this.pos++],t|=(e&127)<<7,(e&128)===0)return this.assertBounds(),t;if(e=this.buf[this.pos++],t|=(e&127)<<14,(e&128)===0)return this.assertBounds(),t;if(e=this.buf[this.pos++],t|=(e&127)<<21,(e&128)===0)return this.assertBounds(),t;e=this.buf[this.pos++],t|=(e&15)<<28;for(let n=5;(e&128)!==0&&n<10;n++)e=this.buf[this.pos++];if((e&128)!==0)throw new Error("invalid varint");return this.assertBounds(),t>>>0}var z=_i();function _i(){let e=new DataView(new ArrayBuffer(8));if(typeof BigInt=="function"&&typeof e.getBigInt64=="function"&&typeof e.getBigUint64=="function"&&typeof e.setBigInt64=="function"&&typeof e.setBigUint64=="function"&&(!!globalThis.Deno||!!globalThis.Bun||typeof process!="object"||typeof process.env!="object"||process.env.BUF_BIGINT_DISABLE!=="1")){let n=BigInt("-9223372036854775808"),u=BigInt("9223372036854775807"),a=BigInt("0"),r=BigInt("18446744073709551615");return{zero:BigInt(0),supported:!0,parse(s){let i=typeof s=="bigint"?s:BigInt(s);if(i>u||i<n)throw new Error(`invalid int64: ${s}`);return i},uParse(s){let i=typeof s=="bigint"?s:BigInt(s);if(i>r||i<a)throw new Error(`invalid uint64: ${s}`);return i},enc(s){return e.setBigInt64(0,this.parse(s),!0),{lo:e.getInt32(0,!0),hi:e.getInt32(4,!0)}},uEnc(s){return e.setBigInt64(0,this.uParse(s),!0),{lo:e.getInt32(0,!0),hi:e.getInt32(4,!0)}},dec(s,i){return e.setInt32(0,s,!0),e.setInt32(4,i,!0),e.getBigInt64(0,!0)},uDec(s,i){return e.setInt32(0,s,!0),e.setInt32(4,i,!0),e.getBigUint64(0,!0)}}}return{zero:"0",supported:!1,parse(n){return typeof n!="string"&&(n=n.toString()),Go(n),n},uParse(n){return typeof n!="string"&&(n=n.toString()),Bo(n),n},enc(n){return typeof n!="string"&&(n=n.toString()),Go(n),ou(n)},uEnc(n){return typeof n!="string"&&(n=n.toString()),Bo(n),ou(n)},dec(n,u){return Do(n,u)},uDec(n,u){return au(n,u)}}}function Go(e){if(!/^-?[0-9]+$/.test(e))throw new Error("invalid int64: "+e)}function Bo(e){if(!/^[0-9]+$/.test(e))throw new Error("invalid uint64: "+e)}var h;(function(e){e[e.DOUBLE=1]="DOUBLE",e[e.FLOAT=2]="FLOAT",e[e.INT64=3]="INT64",e[e.UINT64=4]="UINT64",e[e.INT32=5]="INT32",e[e.FIXED64=6]="FIXED64",e[e.FIXED32=7]="FIXED32",e[e.BOOL=8]="BOOL",e[e.STRING=9]="STRING",e[e.BYTES=12]="BYTES",e[e.UINT32=13]="UINT32",e[e.SFIXED32=15]="SFIXED32",e[e.SFIXED64=16]="SFIXED64",e[e.SINT32=17]="SINT32",e[e.SINT64=18]="SINT64"})(h||(h={}));function st(e,t){switch(e){case h.STRING:return"";case h.BOOL:return!1;case h.DOUBLE:case h.FLOAT:return 0;case h.INT64:case h.UINT64:case h.SFIXED64:case h.FIXED64:case h.SINT64:return t?"0":z.zero;case h.BYTES:return new Uint8Array(0);default:return 0}}function re(e,t){return Object.prototype.hasOwnProperty.call(e,t)&&e[t]!==void 0}function se(e,t,n){t==="__proto__"?Object.defineProperty(e,"__proto__",{value:n,writable:!0,enumerable:!0,configurable:!0}):e[t]=n}function it(e){for(let t of e.field)re(t,"jsonName")||(t.jsonName=Me(t.name));e.nestedType.forEach(it)}function Fo(e,t){let n=e.values.find(u=>u.name===t);if(!n)throw new Error(`cannot parse ${e} default value: ${t}`);return n.number}function Uo(e,t){switch(e){case h.STRING:return t;case h.BYTES:{let n=gi(t);if(n===!1)throw new Error(`cannot parse ${h[e]} default value: ${t}`);return n}case h.INT64:case h.SFIXED64:case h.SINT64:return z.parse(t);case h.UINT64:case h.FIXED64:return z.uParse(t);case h.DOUBLE:case h.FLOAT:switch(t){case"inf":return Number.POSITIVE_INFINITY;case"-inf":return Number.NEGATIVE_INFINITY;case"nan":return Number.NaN;default:return parseFloat(t)}case h.BOOL:return t==="true";case h.INT32:case h.UINT32:case h.SINT32:case h.FIXED32:case h.SFIXED32:return parseInt(t,10)}}function gi(e){let t=[],n={tail:e,c:"",next(){return this.tail.length==0?!1:(this.c=this.tail[0],this.tail=this.tail.substring(1),!0)},take(u){if(this.tail.length>=u){let a=this.tail.substring(0,u);return this.tail=this.tail.substring(u),a}return!1}};for(;n.next();)switch(n.c){case"\\":if(n.next())switch(n.c){case"\\":t.push(n.c.charCodeAt(0));break;case"b":t.push(8);break;case"f":t.push(12);break;case"n":t.push(10);break;case"r":t.push(13);break;case"t":t.push(9);break;case"v":t.push(11);break;case"0":case"1":case"2":case"3":case"4":case"5":case"6":case"7":{let u=n.c,a=n.take(2);if(a===!1)return!1;let r=parseInt(u+a,8);if(Number.isNaN(r))return!1;t.push(r);break}case"x":{let u=n.c,a=n.take(2);if(a===!1)return!1;let r=parseInt(u+a,16);if(Number.isNaN(r))return!1;t.push(r);break}case"u":{let u=n.c,a=n.take(4);if(a===!1)return!1;let r=parseInt(u+a,16);if(Number.isNaN(r))return!1;let s=new Uint8Array(4);new DataView(s.buffer).setInt32(0,r,!0),t.push(s[0],s[1],s[2],s[3]);break}case"U":{let u=n.c,a=n.take(8);if(a===!1)return!1;let r=z.uEnc(u+a),s=new Uint8Array(8),i=new DataView(s.buffer);i.setInt32(0,r.lo,!0),i.setInt32(4,r.hi,!0),t.push(s[0],s[1],s[2],s[3],s[4],s[5],s[6],s[7]);break}}break;default:t.push(n.c.charCodeAt(0))}return new Uint8Array(t)}function*qt(e){switch(e.kind){case"file":for(let t of e.messages)yield t,yield*qt(t);yield*e.enums,yield*e.services,yield*e.extensions;break;case"message":for(let t of e.nestedMessages)yield t,yield*qt(t);yield*e.nestedEnums,yield*e.nestedExtensions;break}}var su;function vi(e){var t;su=Object.assign(Object.assign({},e),{encodeUtf8Into:(t=e.encodeUtf8Into)!==null&&t!==void 0?t:lu(e.encodeUtf8.bind(e))})}function iu(){if(!su){let e=globalThis;if(!e.TextEncoder||!e.TextDecoder)throw new Error("encoding API missing: install TextEncoder and TextDecoder on globalThis");let t=new e.TextEncoder,n=new e.TextDecoder("utf-8",{ignoreBOM:!0}),u,a={encodeUtf8(s){return t.encode(s)},decodeUtf8(s,i){return i?(u||(u=new e.TextDecoder("utf-8",{fatal:!0,ignoreBOM:!0})),u.decode(s)):n.decode(s)},checkUtf8(s){try{return encodeURIComponent(s),!0}catch{return!1}}};t.encodeInto&&(a.encodeUtf8Into=t.encodeInto.bind(t));let r=String.prototype.isWellFormed;r&&(a.checkUtf8=s=>r.call(s)),vi(a)}return su}function lu(e){return(t,n)=>{let u=e(t);return n.set(u),{written:u.byteLength}}}var F;(function(e){e[e.Varint=0]="Varint",e[e.Bit64=1]="Bit64",e[e.LengthDelimited=2]="LengthDelimited",e[e.StartGroup=3]="StartGroup",e[e.EndGroup=4]="EndGroup",e[e.Bit32=5]="Bit32"})(F||(F={}));var Si=4294967295,ki=2147483647,Ri=-2147483648,Ht=class{constructor(t){this.stackPos=[],this.encodeUtf8Into=t?lu(t):iu().encodeUtf8Into,this.buffer=Ho,this.viewCache=Ti,this.pos=0}ensureCapacity(t){let n=this.pos+t;if(n>this.buffer.length){let u=this.buffer.length||Ei;for(;u<n;)u*=2;let a=new Uint8Array(u);this.pos>0&&a.set(this.buffer),this.buffer=a}}view(){let t=this.buffer,n=this.viewCache;if(n.byteLength===t.byteLength)return n;let u=new DataView(t.buffer);return this.viewCache=u,u}finish(){let t=this.buffer.slice(0,this.pos);return this.pos=0,this.stackPos=[],t}fork(){return this.stackPos.push(this.pos),this.ensureCapacity(lt),this.buffer[this.pos++]=0,this}join(){let t=this.stackPos.pop();if(t===void 0)throw new Error("invalid state, fork stack empty");let n=this.pos-t-lt,u=cu(n);return u>lt&&(this.ensureCapacity(u-lt),this.buffer.copyWithin(t+u,t+lt,this.pos)),this.pos=t,this.uint32(n),this.pos+=n,this}tag(t,n){return this.uint32((t<<3|n)>>>0)}raw(t){return this.ensureCapacity(t.length),this.buffer.set(t,this.pos),this.pos+=t.length,this}uint32(t){if(qo(t),this.ensureCapacity(5),t<128)return this.buffer[this.pos++]=t,this;for(;t>127;)this.buffer[this.pos++]=t&127|128,t>>>=7;return this.buffer[this.pos++]=t,this}int32(t){if(du(t),t>=0)return this.uint32(t);this.ensureCapacity(10);for(let n=0;n<9;n++)this.buffer[this.pos++]=t&127|128,t>>=7;return this.buffer[this.pos++]=1,this}bool(t){return this.ensureCapacity(1),this.buffer[this.pos++]=t?1:0,this}bytes(t){return this.uint32(t.byteLength),this.raw(t)}string(t){typeof t!="string"&&(t=String(t));let n=t.length;if(n<=Ko){this.ensureCapacity(n+1);let c=this.buffer,l=this.pos;c[l++]=n;let p=0;for(;p<n;p++){let y=t.charCodeAt(p);if(y>127)break;c[l++]=y}if(p==n)return this.pos=l,this}this.ensureCapacity(n*3+5);let u=cu(n),a=this.buffer,r=this.pos,{written:s}=this.encodeUtf8Into(t,a.subarray(r+u)),i=cu(s);return i!=u&&a.copyWithin(r+i,r+u,r+u+s),this.uint32(s),this.pos+=s,this}float(t){return xi(t),this.ensureCapacity(4),this.view().setFloat32(this.pos,t,!0),this.pos+=4,this}double(t){return this.ensureCapacity(8),this.view().setFloat64(this.pos,t,!0),this.pos+=8,this}fixed32(t){return qo(t),this.ensureCapacity(4),this.view().setUint32(this.pos,t,!0),this.pos+=4,this}sfixed32(t){return du(t),this.ensureCapacity(4),this.view().setInt32(this.pos,t,!0),this.pos+=4,this}sint32(t){return du(t),this.uint32((t<<1^t>>31)>>>0)}sfixed64(t){let n=z.enc(t);this.ensureCapacity(8);let u=this.view();return u.setInt32(this.pos,n.lo,!0),u.setInt32(this.pos+4,n.hi,!0),this.pos+=8,this}fixed64(t){let n=z.uEnc(t);this.ensureCapacity(8);let u=this.view();return u.setInt32(this.pos,n.lo,!0),u.setInt32(this.pos+4,n.hi,!0),this.pos+=8,this}int64(t){let n=z.enc(t);return this.writeVarint64(n.lo,n.hi)}sint64(t){let n=z.enc(t),u=n.hi>>31,a=n.lo<<1^u,r=(n.hi<<1|n.lo>>>31)^u;return this.writeVarint64(a,r)}uint64(t){let n=z.uEnc(t);return this.writeVarint64(n.lo,n.hi)}writeVarint64(t,n){this.ensureCapacity(10);let u=this.buffer,a=this.pos;for(let i=0;i<28;i=i+7){let c=t>>>i,l=!(!(c>>>7)&&n==0);if(u[a++]=(l?c|128:c)&255,!l)return this.pos=a,this}let r=t>>>28&15|(n&7)<<4,s=n>>3!=0;if(u[a++]=(s?r|128:r)&255,!s)return this.pos=a,this;for(let i=3;i<31;i=i+7){let c=n>>>i,l=!!(c>>>7);if(u[a++]=(l?c|128:c)&255,!l)return this.pos=a,this}return u[a++]=n>>>31&1,this.pos=a,this}},Ei=128,lt=1,Ho=new Uint8Array(0),Ti=new DataView(Ho.buffer),Ko=32;function cu(e){return e<128?1:e<16384?2:e<2097152?3:e<268435456?4:5}var ie=class{constructor(t,n=iu().decodeUtf8){this.decodeUtf8=n,this.varint64Lo=0,this.varint64Hi=0,this.varint64=Po,this.uint32=Mo,this.buf=t,this.len=t.length,this.pos=0,this.view=new DataView(t.buffer,t.byteOffset,t.byteLength)}tag(){let t=this.pos,n=this.uint32(),u=this.pos-t;if(u>5||u==5&&this.buf[this.pos-1]>15)throw new Error("illegal tag: varint overflows uint32");let a=n>>>3,r=n&7;if(a<=0||r>5)throw new Error("illegal tag: field no "+a+" wire type "+r);return[a,r]}skip(t,n,u=100){let a=this.pos;switch(t){case F.Varint:for(;this.buf[this.pos++]&128;);break;case F.Bit64:this.pos+=4;case F.Bit32:this.pos+=4;break;case F.LengthDelimited:let r=this.uint32();this.pos+=r;break;case F.StartGroup:if(u<=0)throw new Error("maximum recursion depth reached");for(;;){let[s,i]=this.tag();if(i===F.EndGroup){if(n!==void 0&&s!==n)throw new Error("invalid end group tag");break}this.skip(i,s,u-1)}break;default:throw new Error("cant skip wire type "+t)}return this.assertBounds(),this.buf.subarray(a,this.pos)}assertBounds(){if(this.pos>this.len)throw new RangeError("premature EOF")}int32(){return this.uint32()|0}sint32(){let t=this.uint32();return t>>>1^-(t&1)}int64(){return this.varint64(),z.dec(this.varint64Lo,this.varint64Hi)}uint64(){return this.varint64(),z.uDec(this.varint64Lo,this.varint64Hi)}sint64(){this.varint64();let t=this.varint64Lo,n=this.varint64Hi,u=-(t&1);return t=(t>>>1|(n&1)<<31)^u,n=n>>>1^u,z.dec(t,n)}bool(){let t=this.buf[this.pos];return t<128?(this.pos++,t!==0):(this.varint64(),this.varint64Lo!==0||this.varint64Hi!==0)}fixed32(){return this.view.getUint32((this.pos+=4)-4,!0)}sfixed32(){return this.view.getInt32((this.pos+=4)-4,!0)}fixed64(){return z.uDec(this.sfixed32(),this.sfixed32())}sfixed64(){return z.dec(this.sfixed32(),this.sfixed32())}float(){return this.view.getFloat32((this.pos+=4)-4,!0)}double(){return this.view.getFloat64((this.pos+=8)-8,!0)}bytes(){let t=this.uint32(),n=this.pos;return this.pos+=t,this.assertBounds(),this.buf.subarray(n,n+t)}string(t){let n=this.uint32(),u=this.pos;this.pos+=n,this.assertBounds();let a=this.buf;if(n<=Ko){let r=new Array(n);for(let s=0;s<n;s++){let i=a[u+s];if(i>127)return this.decodeUtf8(a.subarray(u,this.pos),t);r[s]=i}return String.fromCharCode.apply(String,r)}return this.decodeUtf8(a.subarray(u,this.pos),t)}};function du(e){if(typeof e=="string")e=Number(e);else if(typeof e!="number")throw new Error("invalid int32: "+typeof e);if(!Number.isInteger(e)||e>ki||e<Ri)throw new Error("invalid int32: "+e)}function qo(e){if(typeof e=="string")e=Number(e);else if(typeof e!="number")throw new Error("invalid uint32: "+typeof e);if(!Number.isInteger(e)||e>Si||e<0)throw new Error("invalid uint32: "+e)}function xi(e){if(typeof e=="string"){let t=e;if(e=Number(e),Number.isNaN(e)&&t!=="NaN")throw new Error("invalid float32: "+t)}else if(typeof e!="number")throw new Error("invalid float32: "+typeof e);if(!Number.isFinite(Math.fround(e))&&Number.isFinite(e))throw new Error("invalid float32: "+e)}function Kt(e,t){return Ni([e,t])}function Ni(e,t){let n=Oi();if(!e.length)return n;if("$typeName"in e[0]&&e[0].$typeName=="google.protobuf.FileDescriptorSet"){for(let u of e[0].file)t?.(u),zo(u,n);return n}if("$typeName"in e[0]){let s=function(i){let c=[];for(let l of i.dependency){if(n.getFile(l)!=null||r.has(l))continue;let p=a(l);if(!p)throw new Error(`Unable to resolve ${l}, imported by ${i.name}`);"kind"in p?n.addFile(p,!1,!0):(r.add(p.name),c.push(p))}return c.concat(...c.map(s))},u=e[0],a=e[1],r=new Set;for(let i of[u,...s(u)].reverse())t?.(i),zo(i,n)}else for(let u of e)for(let a of u.files)n.addFile(a);return n}function Oi(){let e=new Map,t=new Map,n=new Map;return{kind:"registry",types:e,extendees:t,[Symbol.iterator](){return e.values()},get files(){return n.values()},addFile(u,a,r){if(n.set(u.proto.name,u),!a)for(let s of qt(u))this.add(s);if(r)for(let s of u.dependencies)this.addFile(s,a,r)},add(u){if(u.kind=="extension"){let a=t.get(u.extendee.typeName);a||t.set(u.extendee.typeName,a=new Map),a.set(u.number,u)}e.set(u.typeName,u)},get(u){return e.get(u)},getFile(u){return n.get(u)},getMessage(u){let a=e.get(u);return a?.kind=="message"?a:void 0},getEnum(u){let a=e.get(u);return a?.kind=="enum"?a:void 0},getExtension(u){let a=e.get(u);return a?.kind=="extension"?a:void 0},getExtensionFor(u,a){var r;return(r=t.get(u.typeName))===null||r===void 0?void 0:r.get(a)},getService(u){let a=e.get(u);return a?.kind=="service"?a:void 0}}}var wi=998,Ai=999,Ii=9999,Pi=9,dt=10,ct=11,Di=12,Vo=14,bu=3,Li=2,Yo=1,Ci=0,mu=1,Wo=2,Mi=3,Gi=1,Bi=2,Fi=1,Ui=2;var qi=1002,jo={998:{fieldPresence:1,enumType:2,repeatedFieldEncoding:2,utf8Validation:3,messageEncoding:1,jsonFormat:2,enforceNamingStyle:2,defaultSymbolVisibility:1,enforceProtoLimits:1},999:{fieldPresence:2,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1,enforceProtoLimits:1},1e3:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:2,defaultSymbolVisibility:1,enforceProtoLimits:1},1001:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:1,defaultSymbolVisibility:2,enforceProtoLimits:1},1002:{fieldPresence:1,enumType:1,repeatedFieldEncoding:1,utf8Validation:2,messageEncoding:1,jsonFormat:1,enforceNamingStyle:3,defaultSymbolVisibility:4,enforceProtoLimits:2}};function zo(e,t){var n,u;let a={kind:"file",proto:e,deprecated:(u=(n=e.options)===null||n===void 0?void 0:n.deprecated)!==null&&u!==void 0?u:!1,edition:Yi(e),name:e.name.replace(/\.proto$/,""),dependencies:Wi(e,t),enums:[],messages:[],extensions:[],services:[],toString(){return`file ${e.name}`}},r=new Map,s={get(i){return r.get(i)},add(i){var c;g0(((c=i.proto.options)===null||c===void 0?void 0:c.mapEntry)===!0),r.set(i.typeName,i)}};for(let i of e.enumType)Xo(i,a,void 0,t);for(let i of e.messageType)Qo(i,a,void 0,t,s);for(let i of e.service)Hi(i,a,t);pu(a,t);for(let i of r.values())fu(i,t,s);for(let i of a.messages)fu(i,t,s),pu(i,t);t.addFile(a,!0)}function pu(e,t){switch(e.kind){case"file":for(let n of e.proto.extension){let u=yu(n,e,t);e.extensions.push(u),t.add(u)}break;case"message":for(let n of e.proto.extension){let u=yu(n,e,t);e.nestedExtensions.push(u),t.add(u)}for(let n of e.nestedMessages)pu(n,t);break}}function fu(e,t,n){let u=e.proto.oneofDecl.map(r=>Vi(r,e)),a=new Set;for(let r of e.proto.field){let s=Xi(r,u),i=yu(r,e,t,s,n);e.fields.push(i),e.field[i.localName]=i,s===void 0?e.members.push(i):(s.fields.push(i),a.has(s)||(a.add(s),e.members.push(s)))}for(let r of u.filter(s=>a.has(s)))e.oneofs.push(r);for(let r of e.nestedMessages)fu(r,t,n)}function Xo(e,t,n,u){var a,r,s,i,c,l,p,y,d;let b=zi(e.name,e.value),g={kind:"enum",proto:e,deprecated:(r=(a=e.options)===null||a===void 0?void 0:a.deprecated)!==null&&r!==void 0?r:!1,file:t,parent:n,open:!0,name:e.name,typeName:Vt(e,n,t),value:{},values:[],sharedPrefix:b,toString(){return`enum ${this.typeName}`}};g.open=e1(g),u.add(g);for(let S of e.value){let k=S.name,T={kind:"enum_value",proto:S,deprecated:(i=(s=S.options)===null||s===void 0?void 0:s.deprecated)!==null&&i!==void 0?i:!1,parent:g,name:k,localName:Ge(b==null?k:k.substring(b.length)),number:S.number,jsonName:(c=$i(S))!==null&&c!==void 0?c:k,toString(){return`enum value ${g.typeName}.${k}`}};g.values.push(T),(l=(y=g.value)[d=S.number])!==null&&l!==void 0||(y[d]=T)}((p=n?.nestedEnums)!==null&&p!==void 0?p:t.enums).push(g)}function Qo(e,t,n,u,a){var r,s,i,c;let l={kind:"message",proto:e,deprecated:(s=(r=e.options)===null||r===void 0?void 0:r.deprecated)!==null&&s!==void 0?s:!1,file:t,parent:n,name:e.name,typeName:Vt(e,n,t),fields:[],field:{},oneofs:[],members:[],nestedEnums:[],nestedMessages:[],nestedExtensions:[],toString(){return`message ${this.typeName}`}};((i=e.options)===null||i===void 0?void 0:i.mapEntry)===!0?a.add(l):(((c=n?.nestedMessages)!==null&&c!==void 0?c:t.messages).push(l),u.add(l));for(let p of e.enumType)Xo(p,t,l,u);for(let p of e.nestedType)Qo(p,t,l,u,a)}function Hi(e,t,n){var u,a;let r={kind:"service",proto:e,deprecated:(a=(u=e.options)===null||u===void 0?void 0:u.deprecated)!==null&&a!==void 0?a:!1,file:t,name:e.name,typeName:Vt(e,void 0,t),methods:[],method:{},toString(){return`service ${this.typeName}`}};t.services.push(r),n.add(r);for(let s of e.method){let i=Ki(s,r,n);r.methods.push(i),r.method[i.localName]=i}}function Ki(e,t,n){var u,a,r,s;let i;e.clientStreaming&&e.serverStreaming?i="bidi_streaming":e.clientStreaming?i="client_streaming":e.serverStreaming?i="server_streaming":i="unary";let c=n.getMessage(A0(e.inputType)),l=n.getMessage(A0(e.outputType));g0(c,`invalid MethodDescriptorProto: input_type ${e.inputType} not found`),g0(l,`invalid MethodDescriptorProto: output_type ${e.inputType} not found`);let p=e.name;return{kind:"rpc",proto:e,deprecated:(a=(u=e.options)===null||u===void 0?void 0:u.deprecated)!==null&&a!==void 0?a:!1,parent:t,name:p,localName:Ge(p.length?Ge(p[0].toLowerCase()+p.substring(1)):p),methodKind:i,input:c,output:l,idempotency:(s=(r=e.options)===null||r===void 0?void 0:r.idempotencyLevel)!==null&&s!==void 0?s:Ci,toString(){return`rpc ${t.typeName}.${p}`}}}function Vi(e,t){return{kind:"oneof",proto:e,deprecated:!1,parent:t,fields:[],name:e.name,localName:Ge(Me(e.name)),toString(){return`oneof ${t.typeName}.${this.name}`}}}function yu(e,t,n,u,a){var r,s,i;let c=a===void 0,l={kind:"field",proto:e,deprecated:(s=(r=e.options)===null||r===void 0?void 0:r.deprecated)!==null&&s!==void 0?s:!1,name:e.name,number:e.number,scalar:void 0,message:void 0,enum:void 0,presence:Qi(e,u,c,t),utf8Validation:t1(e,t),listKind:void 0,mapKind:void 0,mapKey:void 0,delimitedEncoding:void 0,packed:void 0,longAsString:!1,getDefaultValue:void 0},p;if(c){let g=t.kind=="file"?t:t.file,S=t.kind=="file"?void 0:t,k=Vt(e,S,g);l.kind="extension",l.file=g,l.parent=S,l.oneof=void 0,l.typeName=k,l.jsonName=`[${k}]`,p=()=>`extension ${k}`;let T=n.getMessage(A0(e.extendee));g0(T,`invalid FieldDescriptorProto: extendee ${e.extendee} not found`),l.extendee=T}else{let g=t;g0(g.kind=="message"),l.parent=g,l.oneof=u,l.localName=u?Me(e.name):Ge(Me(e.name)),l.jsonName=e.jsonName,p=()=>`field ${g.typeName}.${e.name}`}Object.defineProperty(l,"toString",{value:p,writable:!0,enumerable:!0,configurable:!0});let y=e.label,d=e.type,b=(i=e.options)===null||i===void 0?void 0:i.jstype;if(y===bu){let g=d==ct?a?.get(A0(e.typeName)):void 0;if(g){l.fieldKind="map";let{key:S,value:k}=Ji(g);return l.mapKey=S.scalar,l.mapKind=k.fieldKind,l.message=k.message,l.delimitedEncoding=!1,l.enum=k.enum,l.scalar=k.scalar,l}switch(l.fieldKind="list",d){case ct:case dt:l.listKind="message",l.message=n.getMessage(A0(e.typeName)),g0(l.message),l.delimitedEncoding=$o(e,t);break;case Vo:l.listKind="enum",l.enum=n.getEnum(A0(e.typeName)),g0(l.enum);break;default:l.listKind="scalar",l.scalar=d,l.longAsString=b==Yo;break}return l.packed=Zi(e,t),l}switch(d){case ct:case dt:l.fieldKind="message",l.message=n.getMessage(A0(e.typeName)),g0(l.message,`invalid FieldDescriptorProto: type_name ${e.typeName} not found`),l.delimitedEncoding=$o(e,t),l.getDefaultValue=()=>{};break;case Vo:{let g=n.getEnum(A0(e.typeName));g0(g!==void 0,`invalid FieldDescriptorProto: type_name ${e.typeName} not found`),l.fieldKind="enum",l.enum=n.getEnum(A0(e.typeName)),l.getDefaultValue=()=>re(e,"defaultValue")?Fo(g,e.defaultValue):void 0;break}default:{l.fieldKind="scalar",l.scalar=d,l.longAsString=b==Yo,l.getDefaultValue=()=>re(e,"defaultValue")?Uo(d,e.defaultValue):void 0;break}}return l}function Yi(e){switch(e.syntax){case"":case"proto2":return wi;case"proto3":return Ai;case"editions":if(e.edition===Ii)return qi;if(e.edition in jo)return e.edition;throw new Error(`${e.name}: unsupported edition`);default:throw new Error(`${e.name}: unsupported syntax "${e.syntax}"`)}}function Wi(e,t){return e.dependency.map(n=>{let u=t.getFile(n);if(!u)throw new Error(`Cannot find ${n}, imported by ${e.name}`);return u})}function zi(e,t){let n=ji(e)+"_";for(let u of t){if(!u.name.toLowerCase().startsWith(n))return;let a=u.name.substring(n.length);if(a.length==0||/^\d/.test(a))return}return n}function $i(e){var t,n;let r;for(let s of(n=(t=e.options)===null||t===void 0?void 0:t.$unknown)!==null&&n!==void 0?n:[]){if(s.no!==998||s.wireType!==F.LengthDelimited)continue;let i=new ie(new ie(s.data).bytes());for(;i.pos<i.len;){let[c,l]=i.tag();c===1&&l===F.LengthDelimited?r=i.string():i.skip(l,c)}}return r}function ji(e){return(e.substring(0,1)+e.substring(1).replace(/[A-Z]/g,t=>"_"+t)).toLowerCase()}function Vt(e,t,n){let u;return t?u=`${t.typeName}.${e.name}`:n.proto.package.length>0?u=`${n.proto.package}.${e.name}`:u=`${e.name}`,u}function A0(e){return e.startsWith(".")?e.substring(1):e}function Xi(e,t){if(!re(e,"oneofIndex")||e.proto3Optional)return;let n=t[e.oneofIndex];return g0(n,`invalid FieldDescriptorProto: oneof #${e.oneofIndex} for field #${e.number} not found`),n}function Qi(e,t,n,u){if(e.label==Li)return Mi;if(e.label==bu)return Wo;if(t||e.proto3Optional||n)return mu;let a=le("fieldPresence",{proto:e,parent:u});return a==Wo&&(e.type==ct||e.type==dt)?mu:a}function Zi(e,t){if(e.label!=bu)return!1;switch(e.type){case Pi:case Di:case dt:case ct:return!1}let n=e.options;return n&&re(n,"packed")?n.packed:Gi==le("repeatedFieldEncoding",{proto:e,parent:t})}function Ji(e){let t=e.fields.find(u=>u.number===1),n=e.fields.find(u=>u.number===2);return g0(t&&t.fieldKind=="scalar"&&t.scalar!=h.BYTES&&t.scalar!=h.FLOAT&&t.scalar!=h.DOUBLE&&n&&n.fieldKind!="list"&&n.fieldKind!="map"),{key:t,value:n}}function e1(e){var t;return Fi==le("enumType",{proto:e.proto,parent:(t=e.parent)!==null&&t!==void 0?t:e.file})}function $o(e,t){return e.type==dt?!0:Bi==le("messageEncoding",{proto:e,parent:t})}function t1(e,t){return Ui==le("utf8Validation",{proto:e,parent:t})}function le(e,t){var n,u;let a=(n=t.proto.options)===null||n===void 0?void 0:n.features;if(a){let r=a[e];if(r!=0)return r}if("kind"in t){if(t.kind=="message")return le(e,(u=t.parent)!==null&&u!==void 0?u:t.file);let r=jo[t.edition];if(!r)throw new Error(`feature default for edition ${t.edition} not found`);return r[e]}return le(e,t.parent)}function g0(e,t){if(!e)throw new Error(t)}function Zo(e){let t=n1(e);return t.messageType.forEach(it),Kt(t,()=>{}).getFile(t.name)}function n1(e){return Object.assign(Object.create({syntax:"",edition:0}),Object.assign(Object.assign({$typeName:"google.protobuf.FileDescriptorProto",dependency:[],publicDependency:[],weakDependency:[],optionDependency:[],service:[],extension:[]},e),{messageType:e.messageType.map(Jo),enumType:e.enumType.map(ea)}))}function Jo(e){var t,n,u,a,r,s,i,c;return Object.assign(Object.create({visibility:0}),{$typeName:"google.protobuf.DescriptorProto",name:e.name,field:(n=(t=e.field)===null||t===void 0?void 0:t.map(u1))!==null&&n!==void 0?n:[],extension:[],nestedType:(a=(u=e.nestedType)===null||u===void 0?void 0:u.map(Jo))!==null&&a!==void 0?a:[],enumType:(s=(r=e.enumType)===null||r===void 0?void 0:r.map(ea))!==null&&s!==void 0?s:[],extensionRange:(c=(i=e.extensionRange)===null||i===void 0?void 0:i.map(p=>Object.assign({$typeName:"google.protobuf.DescriptorProto.ExtensionRange"},p)))!==null&&c!==void 0?c:[],oneofDecl:[],reservedRange:[],reservedName:[]})}function u1(e){return Object.assign(Object.create({label:1,typeName:"",extendee:"",defaultValue:"",oneofIndex:0,jsonName:"",proto3Optional:!1}),Object.assign(Object.assign({$typeName:"google.protobuf.FieldDescriptorProto"},e),{options:e.options?o1(e.options):void 0}))}function o1(e){var t,n,u;return Object.assign(Object.create({ctype:0,packed:!1,jstype:0,lazy:!1,unverifiedLazy:!1,deprecated:!1,weak:!1,debugRedact:!1,retention:0}),Object.assign(Object.assign({$typeName:"google.protobuf.FieldOptions"},e),{targets:(t=e.targets)!==null&&t!==void 0?t:[],editionDefaults:(u=(n=e.editionDefaults)===null||n===void 0?void 0:n.map(r=>Object.assign({$typeName:"google.protobuf.FieldOptions.EditionDefault"},r)))!==null&&u!==void 0?u:[],uninterpretedOption:[]}))}function ea(e){return Object.assign(Object.create({visibility:0}),{$typeName:"google.protobuf.EnumDescriptorProto",name:e.name,reservedName:[],reservedRange:[],value:e.value.map(n=>Object.assign({$typeName:"google.protobuf.EnumValueDescriptorProto"},n))})}function B(e,t,...n){return n.reduce((u,a)=>u.nestedMessages[a],e.messages[t])}function w(e,t,...n){if(n.length==0)return e.enums[t];let u=n.pop();return n.reduce((a,r)=>a.nestedMessages[r],e.messages[t]).nestedEnums[u]}function A(e){let t={};for(let n of e.values)t[n.localName]=n.number,t[n.number]=n.localName;return t}var a1=Zo({name:"google/protobuf/descriptor.proto",package:"google.protobuf",messageType:[{name:"FileDescriptorSet",field:[{name:"file",number:1,type:11,label:3,typeName:".google.protobuf.FileDescriptorProto"}],extensionRange:[{start:536e6,end:536000001}]},{name:"FileDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"package",number:2,type:9,label:1},{name:"dependency",number:3,type:9,label:3},{name:"public_dependency",number:10,type:5,label:3},{name:"weak_dependency",number:11,type:5,label:3},{name:"option_dependency",number:15,type:9,label:3},{name:"message_type",number:4,type:11,label:3,typeName:".google.protobuf.DescriptorProto"},{name:"enum_type",number:5,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto"},{name:"service",number:6,type:11,label:3,typeName:".google.protobuf.ServiceDescriptorProto"},{name:"extension",number:7,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"options",number:8,type:11,label:1,typeName:".google.protobuf.FileOptions"},{name:"source_code_info",number:9,type:11,label:1,typeName:".google.protobuf.SourceCodeInfo"},{name:"syntax",number:12,type:9,label:1},{name:"edition",number:14,type:14,label:1,typeName:".google.protobuf.Edition"}]},{name:"DescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"field",number:2,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"extension",number:6,type:11,label:3,typeName:".google.protobuf.FieldDescriptorProto"},{name:"nested_type",number:3,type:11,label:3,typeName:".google.protobuf.DescriptorProto"},{name:"enum_type",number:4,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto"},{name:"extension_range",number:5,type:11,label:3,typeName:".google.protobuf.DescriptorProto.ExtensionRange"},{name:"oneof_decl",number:8,type:11,label:3,typeName:".google.protobuf.OneofDescriptorProto"},{name:"options",number:7,type:11,label:1,typeName:".google.protobuf.MessageOptions"},{name:"reserved_range",number:9,type:11,label:3,typeName:".google.protobuf.DescriptorProto.ReservedRange"},{name:"reserved_name",number:10,type:9,label:3},{name:"visibility",number:11,type:14,label:1,typeName:".google.protobuf.SymbolVisibility"}],nestedType:[{name:"ExtensionRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.ExtensionRangeOptions"}]},{name:"ReservedRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1}]}]},{name:"ExtensionRangeOptions",field:[{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"},{name:"declaration",number:2,type:11,label:3,typeName:".google.protobuf.ExtensionRangeOptions.Declaration",options:{retention:2}},{name:"features",number:50,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"verification",number:3,type:14,label:1,typeName:".google.protobuf.ExtensionRangeOptions.VerificationState",defaultValue:"UNVERIFIED",options:{retention:2}}],nestedType:[{name:"Declaration",field:[{name:"number",number:1,type:5,label:1},{name:"full_name",number:2,type:9,label:1},{name:"type",number:3,type:9,label:1},{name:"reserved",number:5,type:8,label:1},{name:"repeated",number:6,type:8,label:1}]}],enumType:[{name:"VerificationState",value:[{name:"DECLARATION",number:0},{name:"UNVERIFIED",number:1}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"FieldDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"number",number:3,type:5,label:1},{name:"label",number:4,type:14,label:1,typeName:".google.protobuf.FieldDescriptorProto.Label"},{name:"type",number:5,type:14,label:1,typeName:".google.protobuf.FieldDescriptorProto.Type"},{name:"type_name",number:6,type:9,label:1},{name:"extendee",number:2,type:9,label:1},{name:"default_value",number:7,type:9,label:1},{name:"oneof_index",number:9,type:5,label:1},{name:"json_name",number:10,type:9,label:1},{name:"options",number:8,type:11,label:1,typeName:".google.protobuf.FieldOptions"},{name:"proto3_optional",number:17,type:8,label:1}],enumType:[{name:"Type",value:[{name:"TYPE_DOUBLE",number:1},{name:"TYPE_FLOAT",number:2},{name:"TYPE_INT64",number:3},{name:"TYPE_UINT64",number:4},{name:"TYPE_INT32",number:5},{name:"TYPE_FIXED64",number:6},{name:"TYPE_FIXED32",number:7},{name:"TYPE_BOOL",number:8},{name:"TYPE_STRING",number:9},{name:"TYPE_GROUP",number:10},{name:"TYPE_MESSAGE",number:11},{name:"TYPE_BYTES",number:12},{name:"TYPE_UINT32",number:13},{name:"TYPE_ENUM",number:14},{name:"TYPE_SFIXED32",number:15},{name:"TYPE_SFIXED64",number:16},{name:"TYPE_SINT32",number:17},{name:"TYPE_SINT64",number:18}]},{name:"Label",value:[{name:"LABEL_OPTIONAL",number:1},{name:"LABEL_REPEATED",number:3},{name:"LABEL_REQUIRED",number:2}]}]},{name:"OneofDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"options",number:2,type:11,label:1,typeName:".google.protobuf.OneofOptions"}]},{name:"EnumDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"value",number:2,type:11,label:3,typeName:".google.protobuf.EnumValueDescriptorProto"},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.EnumOptions"},{name:"reserved_range",number:4,type:11,label:3,typeName:".google.protobuf.EnumDescriptorProto.EnumReservedRange"},{name:"reserved_name",number:5,type:9,label:3},{name:"visibility",number:6,type:14,label:1,typeName:".google.protobuf.SymbolVisibility"}],nestedType:[{name:"EnumReservedRange",field:[{name:"start",number:1,type:5,label:1},{name:"end",number:2,type:5,label:1}]}]},{name:"EnumValueDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"number",number:2,type:5,label:1},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.EnumValueOptions"}]},{name:"ServiceDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"method",number:2,type:11,label:3,typeName:".google.protobuf.MethodDescriptorProto"},{name:"options",number:3,type:11,label:1,typeName:".google.protobuf.ServiceOptions"}]},{name:"MethodDescriptorProto",field:[{name:"name",number:1,type:9,label:1},{name:"input_type",number:2,type:9,label:1},{name:"output_type",number:3,type:9,label:1},{name:"options",number:4,type:11,label:1,typeName:".google.protobuf.MethodOptions"},{name:"client_streaming",number:5,type:8,label:1,defaultValue:"false"},{name:"server_streaming",number:6,type:8,label:1,defaultValue:"false"}]},{name:"FileOptions",field:[{name:"java_package",number:1,type:9,label:1},{name:"java_outer_classname",number:8,type:9,label:1},{name:"java_multiple_files",number:10,type:8,label:1,defaultValue:"false",options:{}},{name:"java_generate_equals_and_hash",number:20,type:8,label:1,options:{deprecated:!0}},{name:"java_string_check_utf8",number:27,type:8,label:1,defaultValue:"false"},{name:"optimize_for",number:9,type:14,label:1,typeName:".google.protobuf.FileOptions.OptimizeMode",defaultValue:"SPEED"},{name:"go_package",number:11,type:9,label:1},{name:"cc_generic_services",number:16,type:8,label:1,defaultValue:"false"},{name:"java_generic_services",number:17,type:8,label:1,defaultValue:"false"},{name:"py_generic_services",number:18,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:23,type:8,label:1,defaultValue:"false"},{name:"cc_enable_arenas",number:31,type:8,label:1,defaultValue:"true",options:{}},{name:"objc_class_prefix",number:36,type:9,label:1},{name:"csharp_namespace",number:37,type:9,label:1},{name:"swift_prefix",number:39,type:9,label:1},{name:"php_class_prefix",number:40,type:9,label:1},{name:"php_namespace",number:41,type:9,label:1},{name:"php_metadata_namespace",number:44,type:9,label:1},{name:"ruby_package",number:45,type:9,label:1},{name:"features",number:50,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],enumType:[{name:"OptimizeMode",value:[{name:"SPEED",number:1},{name:"CODE_SIZE",number:2},{name:"LITE_RUNTIME",number:3}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"MessageOptions",field:[{name:"message_set_wire_format",number:1,type:8,label:1,defaultValue:"false"},{name:"no_standard_descriptor_accessor",number:2,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"map_entry",number:7,type:8,label:1},{name:"deprecated_legacy_json_field_conflicts",number:11,type:8,label:1,options:{deprecated:!0}},{name:"features",number:12,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"FieldOptions",field:[{name:"ctype",number:1,type:14,label:1,typeName:".google.protobuf.FieldOptions.CType",defaultValue:"STRING"},{name:"packed",number:2,type:8,label:1},{name:"jstype",number:6,type:14,label:1,typeName:".google.protobuf.FieldOptions.JSType",defaultValue:"JS_NORMAL"},{name:"lazy",number:5,type:8,label:1,defaultValue:"false"},{name:"unverified_lazy",number:15,type:8,label:1,defaultValue:"false"},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"weak",number:10,type:8,label:1,defaultValue:"false",options:{deprecated:!0}},{name:"debug_redact",number:16,type:8,label:1,defaultValue:"false"},{name:"retention",number:17,type:14,label:1,typeName:".google.protobuf.FieldOptions.OptionRetention"},{name:"targets",number:19,type:14,label:3,typeName:".google.protobuf.FieldOptions.OptionTargetType"},{name:"edition_defaults",number:20,type:11,label:3,typeName:".google.protobuf.FieldOptions.EditionDefault"},{name:"features",number:21,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"feature_support",number:22,type:11,label:1,typeName:".google.protobuf.FieldOptions.FeatureSupport"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],nestedType:[{name:"EditionDefault",field:[{name:"edition",number:3,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"value",number:2,type:9,label:1}]},{name:"FeatureSupport",field:[{name:"edition_introduced",number:1,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"edition_deprecated",number:2,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"deprecation_warning",number:3,type:9,label:1},{name:"edition_removed",number:4,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"removal_error",number:5,type:9,label:1}]}],enumType:[{name:"CType",value:[{name:"STRING",number:0},{name:"CORD",number:1},{name:"STRING_PIECE",number:2}]},{name:"JSType",value:[{name:"JS_NORMAL",number:0},{name:"JS_STRING",number:1},{name:"JS_NUMBER",number:2}]},{name:"OptionRetention",value:[{name:"RETENTION_UNKNOWN",number:0},{name:"RETENTION_RUNTIME",number:1},{name:"RETENTION_SOURCE",number:2}]},{name:"OptionTargetType",value:[{name:"TARGET_TYPE_UNKNOWN",number:0},{name:"TARGET_TYPE_FILE",number:1},{name:"TARGET_TYPE_EXTENSION_RANGE",number:2},{name:"TARGET_TYPE_MESSAGE",number:3},{name:"TARGET_TYPE_FIELD",number:4},{name:"TARGET_TYPE_ONEOF",number:5},{name:"TARGET_TYPE_ENUM",number:6},{name:"TARGET_TYPE_ENUM_ENTRY",number:7},{name:"TARGET_TYPE_SERVICE",number:8},{name:"TARGET_TYPE_METHOD",number:9}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"OneofOptions",field:[{name:"features",number:1,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"EnumOptions",field:[{name:"allow_alias",number:2,type:8,label:1},{name:"deprecated",number:3,type:8,label:1,defaultValue:"false"},{name:"deprecated_legacy_json_field_conflicts",number:6,type:8,label:1,options:{deprecated:!0}},{name:"features",number:7,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"EnumValueOptions",field:[{name:"deprecated",number:1,type:8,label:1,defaultValue:"false"},{name:"features",number:2,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"debug_redact",number:3,type:8,label:1,defaultValue:"false"},{name:"feature_support",number:4,type:11,label:1,typeName:".google.protobuf.FieldOptions.FeatureSupport"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"ServiceOptions",field:[{name:"features",number:34,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"deprecated",number:33,type:8,label:1,defaultValue:"false"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"MethodOptions",field:[{name:"deprecated",number:33,type:8,label:1,defaultValue:"false"},{name:"idempotency_level",number:34,type:14,label:1,typeName:".google.protobuf.MethodOptions.IdempotencyLevel",defaultValue:"IDEMPOTENCY_UNKNOWN"},{name:"features",number:35,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"uninterpreted_option",number:999,type:11,label:3,typeName:".google.protobuf.UninterpretedOption"}],enumType:[{name:"IdempotencyLevel",value:[{name:"IDEMPOTENCY_UNKNOWN",number:0},{name:"NO_SIDE_EFFECTS",number:1},{name:"IDEMPOTENT",number:2}]}],extensionRange:[{start:990,end:999},{start:1e3,end:536870912}]},{name:"UninterpretedOption",field:[{name:"name",number:2,type:11,label:3,typeName:".google.protobuf.UninterpretedOption.NamePart"},{name:"identifier_value",number:3,type:9,label:1},{name:"positive_int_value",number:4,type:4,label:1},{name:"negative_int_value",number:5,type:3,label:1},{name:"double_value",number:6,type:1,label:1},{name:"string_value",number:7,type:12,label:1},{name:"aggregate_value",number:8,type:9,label:1}],nestedType:[{name:"NamePart",field:[{name:"name_part",number:1,type:9,label:2},{name:"is_extension",number:2,type:8,label:2}]}]},{name:"FeatureSet",field:[{name:"field_presence",number:1,type:14,label:1,typeName:".google.protobuf.FeatureSet.FieldPresence",options:{retention:1,targets:[4,1],editionDefaults:[{value:"EXPLICIT",edition:900},{value:"IMPLICIT",edition:999},{value:"EXPLICIT",edition:1e3}]}},{name:"enum_type",number:2,type:14,label:1,typeName:".google.protobuf.FeatureSet.EnumType",options:{retention:1,targets:[6,1],editionDefaults:[{value:"CLOSED",edition:900},{value:"OPEN",edition:999}]}},{name:"repeated_field_encoding",number:3,type:14,label:1,typeName:".google.protobuf.FeatureSet.RepeatedFieldEncoding",options:{retention:1,targets:[4,1],editionDefaults:[{value:"EXPANDED",edition:900},{value:"PACKED",edition:999}]}},{name:"utf8_validation",number:4,type:14,label:1,typeName:".google.protobuf.FeatureSet.Utf8Validation",options:{retention:1,targets:[4,1],editionDefaults:[{value:"NONE",edition:900},{value:"VERIFY",edition:999}]}},{name:"message_encoding",number:5,type:14,label:1,typeName:".google.protobuf.FeatureSet.MessageEncoding",options:{retention:1,targets:[4,1],editionDefaults:[{value:"LENGTH_PREFIXED",edition:900}]}},{name:"json_format",number:6,type:14,label:1,typeName:".google.protobuf.FeatureSet.JsonFormat",options:{retention:1,targets:[3,6,1],editionDefaults:[{value:"LEGACY_BEST_EFFORT",edition:900},{value:"ALLOW",edition:999}]}},{name:"enforce_naming_style",number:7,type:14,label:1,typeName:".google.protobuf.FeatureSet.EnforceNamingStyle",options:{retention:2,targets:[1,2,3,4,5,6,7,8,9],editionDefaults:[{value:"STYLE_LEGACY",edition:900},{value:"STYLE2024",edition:1001},{value:"STYLE2026",edition:1002}]}},{name:"default_symbol_visibility",number:8,type:14,label:1,typeName:".google.protobuf.FeatureSet.VisibilityFeature.DefaultSymbolVisibility",options:{retention:2,targets:[1],editionDefaults:[{value:"EXPORT_ALL",edition:900},{value:"EXPORT_TOP_LEVEL",edition:1001},{value:"STRICT",edition:1002}]}},{name:"enforce_proto_limits",number:9,type:14,label:1,typeName:".google.protobuf.FeatureSet.ProtoLimitsFeature.EnforceProtoLimits",options:{retention:2,targets:[6,3,4,5],editionDefaults:[{value:"LEGACY_NO_EXPLICIT_LIMITS",edition:900},{value:"PROTO_LIMITS2026",edition:1002}]}}],nestedType:[{name:"VisibilityFeature",enumType:[{name:"DefaultSymbolVisibility",value:[{name:"DEFAULT_SYMBOL_VISIBILITY_UNKNOWN",number:0},{name:"EXPORT_ALL",number:1},{name:"EXPORT_TOP_LEVEL",number:2},{name:"LOCAL_ALL",number:3},{name:"STRICT",number:4}]}]},{name:"ProtoLimitsFeature",enumType:[{name:"EnforceProtoLimits",value:[{name:"PROTO_LIMITS_UNKNOWN",number:0},{name:"LEGACY_NO_EXPLICIT_LIMITS",number:1},{name:"PROTO_LIMITS2026",number:2}]}]}],enumType:[{name:"FieldPresence",value:[{name:"FIELD_PRESENCE_UNKNOWN",number:0},{name:"EXPLICIT",number:1},{name:"IMPLICIT",number:2},{name:"LEGACY_REQUIRED",number:3}]},{name:"EnumType",value:[{name:"ENUM_TYPE_UNKNOWN",number:0},{name:"OPEN",number:1},{name:"CLOSED",number:2}]},{name:"RepeatedFieldEncoding",value:[{name:"REPEATED_FIELD_ENCODING_UNKNOWN",number:0},{name:"PACKED",number:1},{name:"EXPANDED",number:2}]},{name:"Utf8Validation",value:[{name:"UTF8_VALIDATION_UNKNOWN",number:0},{name:"VERIFY",number:2},{name:"NONE",number:3}]},{name:"MessageEncoding",value:[{name:"MESSAGE_ENCODING_UNKNOWN",number:0},{name:"LENGTH_PREFIXED",number:1},{name:"DELIMITED",number:2}]},{name:"JsonFormat",value:[{name:"JSON_FORMAT_UNKNOWN",number:0},{name:"ALLOW",number:1},{name:"LEGACY_BEST_EFFORT",number:2}]},{name:"EnforceNamingStyle",value:[{name:"ENFORCE_NAMING_STYLE_UNKNOWN",number:0},{name:"STYLE2024",number:1},{name:"STYLE_LEGACY",number:2},{name:"STYLE2026",number:3}]}],extensionRange:[{start:1e3,end:9995},{start:9995,end:1e4},{start:1e4,end:10001}]},{name:"FeatureSetDefaults",field:[{name:"defaults",number:1,type:11,label:3,typeName:".google.protobuf.FeatureSetDefaults.FeatureSetEditionDefault"},{name:"minimum_edition",number:4,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"maximum_edition",number:5,type:14,label:1,typeName:".google.protobuf.Edition"}],nestedType:[{name:"FeatureSetEditionDefault",field:[{name:"edition",number:3,type:14,label:1,typeName:".google.protobuf.Edition"},{name:"overridable_features",number:4,type:11,label:1,typeName:".google.protobuf.FeatureSet"},{name:"fixed_features",number:5,type:11,label:1,typeName:".google.protobuf.FeatureSet"}]}]},{name:"SourceCodeInfo",field:[{name:"location",number:1,type:11,label:3,typeName:".google.protobuf.SourceCodeInfo.Location"}],nestedType:[{name:"Location",field:[{name:"path",number:1,type:5,label:3,options:{packed:!0}},{name:"span",number:2,type:5,label:3,options:{packed:!0}},{name:"leading_comments",number:3,type:9,label:1},{name:"trailing_comments",number:4,type:9,label:1},{name:"leading_detached_comments",number:6,type:9,label:3}]}],extensionRange:[{start:536e6,end:536000001}]},{name:"GeneratedCodeInfo",field:[{name:"annotation",number:1,type:11,label:3,typeName:".google.protobuf.GeneratedCodeInfo.Annotation"}],nestedType:[{name:"Annotation",field:[{name:"path",number:1,type:5,label:3,options:{packed:!0}},{name:"source_file",number:2,type:9,label:1},{name:"begin",number:3,type:5,label:1},{name:"end",number:4,type:5,label:1},{name:"semantic",number:5,type:14,label:1,typeName:".google.protobuf.GeneratedCodeInfo.Annotation.Semantic"}],enumType:[{name:"Semantic",value:[{name:"NONE",number:0},{name:"SET",number:1},{name:"ALIAS",number:2}]}]}]}],enumType:[{name:"Edition",value:[{name:"EDITION_UNKNOWN",number:0},{name:"EDITION_LEGACY",number:900},{name:"EDITION_PROTO2",number:998},{name:"EDITION_PROTO3",number:999},{name:"EDITION_2023",number:1e3},{name:"EDITION_2024",number:1001},{name:"EDITION_2026",number:1002},{name:"EDITION_UNSTABLE",number:9999},{name:"EDITION_1_TEST_ONLY",number:1},{name:"EDITION_2_TEST_ONLY",number:2},{name:"EDITION_99997_TEST_ONLY",number:99997},{name:"EDITION_99998_TEST_ONLY",number:99998},{name:"EDITION_99999_TEST_ONLY",number:99999},{name:"EDITION_MAX",number:2147483647}]},{name:"SymbolVisibility",value:[{name:"VISIBILITY_UNSET",number:0},{name:"VISIBILITY_LOCAL",number:1},{name:"VISIBILITY_EXPORT",number:2}]}]});var ka=B(a1,1);var ta;(function(e){e[e.DECLARATION=0]="DECLARATION",e[e.UNVERIFIED=1]="UNVERIFIED"})(ta||(ta={}));var na;(function(e){e[e.DOUBLE=1]="DOUBLE",e[e.FLOAT=2]="FLOAT",e[e.INT64=3]="INT64",e[e.UINT64=4]="UINT64",e[e.INT32=5]="INT32",e[e.FIXED64=6]="FIXED64",e[e.FIXED32=7]="FIXED32",e[e.BOOL=8]="BOOL",e[e.STRING=9]="STRING",e[e.GROUP=10]="GROUP",e[e.MESSAGE=11]="MESSAGE",e[e.BYTES=12]="BYTES",e[e.UINT32=13]="UINT32",e[e.ENUM=14]="ENUM",e[e.SFIXED32=15]="SFIXED32",e[e.SFIXED64=16]="SFIXED64",e[e.SINT32=17]="SINT32",e[e.SINT64=18]="SINT64"})(na||(na={}));var ua;(function(e){e[e.OPTIONAL=1]="OPTIONAL",e[e.REPEATED=3]="REPEATED",e[e.REQUIRED=2]="REQUIRED"})(ua||(ua={}));var oa;(function(e){e[e.SPEED=1]="SPEED",e[e.CODE_SIZE=2]="CODE_SIZE",e[e.LITE_RUNTIME=3]="LITE_RUNTIME"})(oa||(oa={}));var aa;(function(e){e[e.STRING=0]="STRING",e[e.CORD=1]="CORD",e[e.STRING_PIECE=2]="STRING_PIECE"})(aa||(aa={}));var ra;(function(e){e[e.JS_NORMAL=0]="JS_NORMAL",e[e.JS_STRING=1]="JS_STRING",e[e.JS_NUMBER=2]="JS_NUMBER"})(ra||(ra={}));var sa;(function(e){e[e.RETENTION_UNKNOWN=0]="RETENTION_UNKNOWN",e[e.RETENTION_RUNTIME=1]="RETENTION_RUNTIME",e[e.RETENTION_SOURCE=2]="RETENTION_SOURCE"})(sa||(sa={}));var ia;(function(e){e[e.TARGET_TYPE_UNKNOWN=0]="TARGET_TYPE_UNKNOWN",e[e.TARGET_TYPE_FILE=1]="TARGET_TYPE_FILE",e[e.TARGET_TYPE_EXTENSION_RANGE=2]="TARGET_TYPE_EXTENSION_RANGE",e[e.TARGET_TYPE_MESSAGE=3]="TARGET_TYPE_MESSAGE",e[e.TARGET_TYPE_FIELD=4]="TARGET_TYPE_FIELD",e[e.TARGET_TYPE_ONEOF=5]="TARGET_TYPE_ONEOF",e[e.TARGET_TYPE_ENUM=6]="TARGET_TYPE_ENUM",e[e.TARGET_TYPE_ENUM_ENTRY=7]="TARGET_TYPE_ENUM_ENTRY",e[e.TARGET_TYPE_SERVICE=8]="TARGET_TYPE_SERVICE",e[e.TARGET_TYPE_METHOD=9]="TARGET_TYPE_METHOD"})(ia||(ia={}));var la;(function(e){e[e.IDEMPOTENCY_UNKNOWN=0]="IDEMPOTENCY_UNKNOWN",e[e.NO_SIDE_EFFECTS=1]="NO_SIDE_EFFECTS",e[e.IDEMPOTENT=2]="IDEMPOTENT"})(la||(la={}));var ca;(function(e){e[e.DEFAULT_SYMBOL_VISIBILITY_UNKNOWN=0]="DEFAULT_SYMBOL_VISIBILITY_UNKNOWN",e[e.EXPORT_ALL=1]="EXPORT_ALL",e[e.EXPORT_TOP_LEVEL=2]="EXPORT_TOP_LEVEL",e[e.LOCAL_ALL=3]="LOCAL_ALL",e[e.STRICT=4]="STRICT"})(ca||(ca={}));var da;(function(e){e[e.PROTO_LIMITS_UNKNOWN=0]="PROTO_LIMITS_UNKNOWN",e[e.LEGACY_NO_EXPLICIT_LIMITS=1]="LEGACY_NO_EXPLICIT_LIMITS",e[e.PROTO_LIMITS2026=2]="PROTO_LIMITS2026"})(da||(da={}));var ma;(function(e){e[e.FIELD_PRESENCE_UNKNOWN=0]="FIELD_PRESENCE_UNKNOWN",e[e.EXPLICIT=1]="EXPLICIT",e[e.IMPLICIT=2]="IMPLICIT",e[e.LEGACY_REQUIRED=3]="LEGACY_REQUIRED"})(ma||(ma={}));var pa;(function(e){e[e.ENUM_TYPE_UNKNOWN=0]="ENUM_TYPE_UNKNOWN",e[e.OPEN=1]="OPEN",e[e.CLOSED=2]="CLOSED"})(pa||(pa={}));var fa;(function(e){e[e.REPEATED_FIELD_ENCODING_UNKNOWN=0]="REPEATED_FIELD_ENCODING_UNKNOWN",e[e.PACKED=1]="PACKED",e[e.EXPANDED=2]="EXPANDED"})(fa||(fa={}));var ya;(function(e){e[e.UTF8_VALIDATION_UNKNOWN=0]="UTF8_VALIDATION_UNKNOWN",e[e.VERIFY=2]="VERIFY",e[e.NONE=3]="NONE"})(ya||(ya={}));var ba;(function(e){e[e.MESSAGE_ENCODING_UNKNOWN=0]="MESSAGE_ENCODING_UNKNOWN",e[e.LENGTH_PREFIXED=1]="LENGTH_PREFIXED",e[e.DELIMITED=2]="DELIMITED"})(ba||(ba={}));var ha;(function(e){e[e.JSON_FORMAT_UNKNOWN=0]="JSON_FORMAT_UNKNOWN",e[e.ALLOW=1]="ALLOW",e[e.LEGACY_BEST_EFFORT=2]="LEGACY_BEST_EFFORT"})(ha||(ha={}));var _a;(function(e){e[e.ENFORCE_NAMING_STYLE_UNKNOWN=0]="ENFORCE_NAMING_STYLE_UNKNOWN",e[e.STYLE2024=1]="STYLE2024",e[e.STYLE_LEGACY=2]="STYLE_LEGACY",e[e.STYLE2026=3]="STYLE2026"})(_a||(_a={}));var ga;(function(e){e[e.NONE=0]="NONE",e[e.SET=1]="SET",e[e.ALIAS=2]="ALIAS"})(ga||(ga={}));var va;(function(e){e[e.EDITION_UNKNOWN=0]="EDITION_UNKNOWN",e[e.EDITION_LEGACY=900]="EDITION_LEGACY",e[e.EDITION_PROTO2=998]="EDITION_PROTO2",e[e.EDITION_PROTO3=999]="EDITION_PROTO3",e[e.EDITION_2023=1e3]="EDITION_2023",e[e.EDITION_2024=1001]="EDITION_2024",e[e.EDITION_2026=1002]="EDITION_2026",e[e.EDITION_UNSTABLE=9999]="EDITION_UNSTABLE",e[e.EDITION_1_TEST_ONLY=1]="EDITION_1_TEST_ONLY",e[e.EDITION_2_TEST_ONLY=2]="EDITION_2_TEST_ONLY",e[e.EDITION_99997_TEST_ONLY=99997]="EDITION_99997_TEST_ONLY",e[e.EDITION_99998_TEST_ONLY=99998]="EDITION_99998_TEST_ONLY",e[e.EDITION_99999_TEST_ONLY=99999]="EDITION_99999_TEST_ONLY",e[e.EDITION_MAX=2147483647]="EDITION_MAX"})(va||(va={}));var Sa;(function(e){e[e.VISIBILITY_UNSET=0]="VISIBILITY_UNSET",e[e.VISIBILITY_LOCAL=1]="VISIBILITY_LOCAL",e[e.VISIBILITY_EXPORT=2]="VISIBILITY_EXPORT"})(Sa||(Sa={}));var Yt=class extends Error{constructor(t,n,u="FieldValueInvalidError"){super(n),this.name=u,this.field=()=>t}};function hu(e,t){return e!==null&&typeof e=="object"&&"$typeName"in e&&typeof e.$typeName=="string"?t===void 0?!0:t.typeName===e.$typeName:!1}function mt(e){return e!==null&&typeof e=="object"&&!Array.isArray(e)}function Wt(e){let t=e.fields[0];return s1(e.typeName)&&t!==void 0&&t.fieldKind=="scalar"&&t.name=="value"&&t.number==1}var r1=new Set(["google.protobuf.DoubleValue","google.protobuf.FloatValue","google.protobuf.Int64Value","google.protobuf.UInt64Value","google.protobuf.Int32Value","google.protobuf.UInt32Value","google.protobuf.BoolValue","google.protobuf.StringValue","google.protobuf.BytesValue"]);function s1(e){return r1.has(e)}var i1=999,l1=998,Ea=2;function Z(e,t){return hu(t,e)?t:Ta(e)(t)}var Ra=new WeakMap;function Ta(e){let t=Ra.get(e);return t===void 0&&(t=c1(e),Ra.set(e,t)),t}var _u=0,xa=1,Na=2,Oa=3;function c1(e){let t=e.typeName,{properties:n,prototype:u}=d1(e);return a=>{let r;u!==void 0?(r=Object.create(u),r.$typeName=t):r={$typeName:t};for(let s=0;s<n.length;s++){let i=n[s],c=i.name,l=a?.[c];switch(i.kind){case _u:l!=null?r[c]=i.convert!==void 0?i.convert(l):l:i.constant!==void 0&&(r[c]=i.constant);break;case xa:r[c]=i.convert!==void 0&&Array.isArray(l)?l.map(i.convert):l??[];break;case Na:if(i.convert===void 0||!mt(l))r[c]=l??{};else{let p={},y=Object.keys(l);for(let d=0;d<y.length;d++)se(p,y[d],i.convert(l[y[d]]));r[c]=p}break;case Oa:{let p=l;if(p?.case!=null){let y=i.convert.get(p.case);if(y!==void 0){r[c]={case:p.case,value:y(p.value)};break}}r[c]={case:void 0};break}}}return r}}function d1(e){var t,n;let u=[],a={},r=p1(e);for(let s of e.members){let i=s.localName;if(s.kind=="oneof"){u.push({name:i,kind:Oa,constant:void 0,convert:m1(s)});continue}switch(s.fieldKind){case"message":{u.push({name:i,kind:_u,constant:void 0,convert:zt(s)});break}case"list":{u.push({name:i,kind:xa,constant:void 0,convert:s.listKind=="message"?(t=zt(s))!==null&&t!==void 0?t:(c=>c):s.scalar==h.BYTES?pt:void 0});break}case"map":{u.push({name:i,kind:Na,constant:void 0,convert:s.mapKind=="message"?(n=zt(s))!==null&&n!==void 0?n:(c=>c):s.scalar==h.BYTES?pt:void 0});break}default:{let c=f1(s);u.push({name:i,kind:_u,constant:s.presence==Ea?c:void 0,convert:s.fieldKind=="scalar"&&s.scalar==h.BYTES?pt:void 0}),r&&(a[i]=c);break}}}return{properties:u,prototype:r?a:void 0}}function m1(e){let t=new Map;for(let n of e.fields){let u;n.fieldKind=="message"?u=zt(n):n.fieldKind=="scalar"&&n.scalar==h.BYTES&&(u=pt),t.set(n.localName,u??(a=>a))}return t}function zt(e){if(e.fieldKind=="message"&&!e.oneof&&Wt(e.message))return e.message.fields[0].scalar==h.BYTES?pt:void 0;if(e.message.typeName=="google.protobuf.Struct"&&e.parent.typeName!=="google.protobuf.Value")return;let t=e.message,n;return u=>!mt(u)||hu(u,t)?u:(n??(n=Ta(t)),n(u))}function pt(e){return Array.isArray(e)?new Uint8Array(e):e}function p1(e){switch(e.file.edition){case i1:return!1;case l1:return!0;default:return e.fields.some(t=>t.presence!=Ea&&t.fieldKind!="message"&&!t.oneof)}}function f1(e){let t=e.getDefaultValue();return t!==void 0?e.fieldKind=="scalar"&&e.longAsString?t.toString():t:e.fieldKind=="scalar"?st(e.scalar,e.longAsString):e.enum.values[0].number}var y1=0;function q0(e){if(b1(e))return{toMessage:n=>wa(n),toLocal:n=>Aa(n)};if(e.fieldKind=="message"&&!e.oneof&&Wt(e.message)){let n=e.message,u=n.fields[0].localName;return{toMessage:a=>{let r=Z(n);return a!==void 0&&(r[u]=a),r},toLocal:a=>a[u]}}let t=e.message;return{toMessage:n=>n===void 0?Z(t):n,toLocal:n=>n}}function b1(e){return e.message.typeName=="google.protobuf.Struct"&&e.parent.typeName!="google.protobuf.Value"}function wa(e){let t={$typeName:"google.protobuf.Struct",fields:{}};if(mt(e))for(let n of Object.keys(e))se(t.fields,n,Pa(e[n]));return t}function Aa(e){let t={};for(let n of Object.keys(e.fields))se(t,n,Ia(e.fields[n]));return t}function Ia(e){switch(e.kind.case){case"structValue":return Aa(e.kind.value);case"listValue":return e.kind.value.values.map(Ia);case"nullValue":case void 0:return null;default:return e.kind.value}}function Pa(e){let t={$typeName:"google.protobuf.Value",kind:{case:void 0}};switch(typeof e){case"number":t.kind={case:"numberValue",value:e};break;case"string":t.kind={case:"stringValue",value:e};break;case"boolean":t.kind={case:"boolValue",value:e};break;case"object":if(e===null)t.kind={case:"nullValue",value:y1};else if(Array.isArray(e)){let n={$typeName:"google.protobuf.ListValue",values:[]};if(Array.isArray(e))for(let u of e)n.values.push(Pa(u));t.kind={case:"listValue",value:n}}else t.kind={case:"structValue",value:wa(e)};break}return t}function h1(e){return Object.assign(Object.assign({readUnknownFields:!0,recursionLimit:100},e),{depth:0})}function H0(e,t,n){let u=Z(e);return gu(e).read(u,new ie(t),h1(n),t.byteLength),u}var Da=new WeakMap;function gu(e){let t=Da.get(e);return t===void 0&&(t=_1(e)),t}function _1(e){let t=String(e),n=new Map,u={read:g1(t,n),readGroup:v1(t,n)};Da.set(e,u);for(let a of e.fields)n.set(a.number,S1(a));return u}function g1(e,t){return(n,u,a,r)=>{var s;if(++a.depth>a.recursionLimit)throw new Error(`cannot decode ${e} from binary: maximum recursion depth of ${a.recursionLimit} reached`);let i=u.pos+r,c=(s=n.$unknown)!==null&&s!==void 0?s:[];for(;u.pos<i;){let[l,p]=u.tag(),y=t.get(l);if(y===void 0){let d=u.skip(p,l,a.recursionLimit-a.depth);a.readUnknownFields&&c.push({no:l,wireType:p,data:d});continue}y(n,u,a,p)}c.length>0&&(n.$unknown=c),a.depth--}}function v1(e,t){return(n,u,a,r)=>{var s;if(++a.depth>a.recursionLimit)throw new Error(`cannot decode ${e} from binary: maximum recursion depth of ${a.recursionLimit} reached`);let i,c,l=(s=n.$unknown)!==null&&s!==void 0?s:[];for(;u.pos<u.len&&([i,c]=u.tag(),c!=F.EndGroup);){let p=t.get(i);if(p===void 0){let y=u.skip(c,i,a.recursionLimit-a.depth);a.readUnknownFields&&l.push({no:i,wireType:c,data:y});continue}p(n,u,a,c)}if(c!=F.EndGroup||i!==r)throw new Error("invalid end group tag");l.length>0&&(n.$unknown=l),a.depth--}}function S1(e){switch(e.fieldKind){case"scalar":return k1(e);case"enum":return R1(e);case"message":return E1(e);case"list":return T1(e);case"map":return x1(e)}}function k1(e){let t=$t(e.scalar,e.utf8Validation,e.longAsString),n=e.localName;if(e.oneof){let u=e.oneof.localName;return(a,r)=>{a[u]={case:n,value:t(r)}}}return(u,a)=>{u[n]=t(a)}}function R1(e){var t;let n=e.localName,u=(t=e.oneof)===null||t===void 0?void 0:t.localName;if(e.enum.open)return u!==void 0?(s,i)=>{s[u]={case:n,value:i.int32()}}:(s,i)=>{s[n]=i.int32()};let a=e.enum.values,r=e.number;return(s,i,c,l)=>{var p;let y=i.int32();if(a.some(d=>d.number===y))u!==void 0?s[u]={case:n,value:y}:s[n]=y;else if(c.readUnknownFields){let d=[];Co(y,d);let b=(p=s.$unknown)!==null&&p!==void 0?p:[];b.push({no:r,wireType:l,data:new Uint8Array(d)}),s.$unknown=b}}}function E1(e){let t=e.localName,{toMessage:n,toLocal:u}=q0(e),a=La(e);if(e.oneof){let r=e.oneof.localName;return(s,i,c)=>{let l=s[r],p=n(l.case===t?l.value:void 0);a(p,i,c),s[r]={case:t,value:u(p)}}}return(r,s,i)=>{let c=n(r[t]);a(c,s,i),r[t]=u(c)}}function La(e){let t=gu(e.message);if(e.delimitedEncoding){let n=e.number;return(u,a,r)=>t.readGroup(u,a,r,n)}return(n,u,a)=>t.read(n,u,a,u.uint32())}function T1(e){let t=e.localName;if(e.listKind=="message"){let{toMessage:s,toLocal:i}=q0(e),c=La(e);return(l,p,y)=>{let d=s(void 0);c(d,p,y),l[t].push(i(d))}}let n=e.listKind=="enum"?h.INT32:e.scalar,u=e.listKind=="scalar"?e.longAsString:!1,a=$t(n,e.utf8Validation,u),r=n!=h.STRING&&n!=h.BYTES;return(s,i,c,l)=>{let p=s[t];if(l==F.LengthDelimited&&r){let y=i.uint32()+i.pos;for(;i.pos<y;)p.push(a(i))}else p.push(a(i))}}function x1(e){let t=e.localName,n=$t(e.mapKey,e.utf8Validation,!1),u=st(e.mapKey,!1),a,r;switch(e.mapKind){case"scalar":{let s=e.scalar,i=$t(s,e.utf8Validation,!1);if(a=c=>i(c),s==h.BYTES)r=()=>new Uint8Array(0);else{let c=st(s,!1);r=()=>c}break}case"enum":{let s=e.enum.values[0].number;a=i=>i.int32(),r=()=>s;break}case"message":{let{toMessage:s,toLocal:i}=q0(e),c=gu(e.message).read;a=(l,p,y)=>{let d=s(y);return c(d,l,p,l.uint32()),i(d)},r=()=>i(s(void 0));break}}return(s,i,c)=>{let l=s[t],p,y,d=i.uint32(),b=i.pos+d;for(;i.pos<b;){let[g,S]=i.tag();switch(g){case 1:p=n(i);break;case 2:y=a(i,c,y);break;default:i.skip(S,g,c.recursionLimit-c.depth)}}p===void 0&&(p=u),y===void 0&&(y=r()),se(l,p,y)}}function $t(e,t,n){switch(e){case h.STRING:return u=>u.string(t);case h.BOOL:return u=>u.bool();case h.DOUBLE:return u=>u.double();case h.FLOAT:return u=>u.float();case h.INT32:return u=>u.int32();case h.INT64:return n?u=>String(u.int64()):u=>u.int64();case h.UINT64:return n?u=>String(u.uint64()):u=>u.uint64();case h.FIXED64:return n?u=>String(u.fixed64()):u=>u.fixed64();case h.BYTES:return u=>u.bytes();case h.FIXED32:return u=>u.fixed32();case h.SFIXED32:return u=>u.sfixed32();case h.SFIXED64:return n?u=>String(u.sfixed64()):u=>u.sfixed64();case h.SINT64:return n?u=>String(u.sint64()):u=>u.sint64();case h.UINT32:return u=>u.uint32();case h.SINT32:return u=>u.sint32()}}function N(e,t){var n;let u=H0(ka,Ft(e));return u.messageType.forEach(it),u.dependency=(n=t?.map(r=>r.proto.name))!==null&&n!==void 0?n:[],Kt(u,r=>t?.find(s=>s.proto.name===r)).getFile(u.name)}var a0=N("Ch9nb29nbGUvcHJvdG9idWYvdGltZXN0YW1wLnByb3RvEg9nb29nbGUucHJvdG9idWYiKwoJVGltZXN0YW1wEg8KB3NlY29uZHMYASABKAMSDQoFbmFub3MYAiABKAVChQEKE2NvbS5nb29nbGUucHJvdG9idWZCDlRpbWVzdGFtcFByb3RvUAFaMmdvb2dsZS5nb2xhbmcub3JnL3Byb3RvYnVmL3R5cGVzL2tub3duL3RpbWVzdGFtcHBi+AEBogIDR1BCqgIeR29vZ2xlLlByb3RvYnVmLldlbGxLbm93blR5cGVzYgZwcm90bzM"),Ca=B(a0,0);function ft(e){return N1(e.getTime())}function ce(e){return new Date(jt(e))}function N1(e){let t=Math.floor(e/1e3);return Z(Ca,{seconds:z.parse(t),nanos:(e-t*1e3)*1e6})}function jt(e){return Number(e.seconds)*1e3+Math.round(e.nanos/1e6)}var O1=2,w1=3,Ma={writeUnknownFields:!0};function A1(e){return e?Object.assign(Object.assign({},Ma),e):Ma}function de(e,t,n){let u=new Ht;return vu(e)(u,A1(n),t),u.finish()}var Ga=new WeakMap;function vu(e){let t=Ga.get(e);return t===void 0&&(t=I1(e)),t}function I1(e){let t=e.typeName,n=e.fields.concat().sort((s,i)=>s.number-i.number),u=n[0],a=[],r=(s,i,c)=>{if(c.$typeName!==t&&u!==void 0)throw new Yt(u,`cannot use ${u} with message ${c.$typeName}`,"ForeignFieldError");for(let p=0;p<a.length;p++)a[p](s,i,c);let l=c.$unknown;if(l!==void 0&&i.writeUnknownFields)for(let p=0;p<l.length;p++){let{no:y,wireType:d,data:b}=l[p];s.tag(y,d).raw(b)}};Ga.set(e,r);for(let s of n)a.push(P1(s));return r}function P1(e){switch(e.fieldKind){case"message":case"scalar":case"enum":return D1(e);case"list":return C1(e);case"map":return M1(e)}}function D1(e){let t=L1(e),n=e.localName;if(e.oneof){let u=e.oneof.localName;return(a,r,s)=>{let i=s[u];i.case===n&&t(a,r,i.value)}}if(e.presence!=O1){let u=e.presence==w1?`cannot encode ${e} to binary: required field not set`:void 0;return(a,r,s)=>{let i=s[n];if(i!==void 0&&Object.prototype.hasOwnProperty.call(s,n))t(a,r,i);else if(u!==void 0)throw new Error(u)}}if(e.fieldKind=="enum"){let u=e.enum.values[0].number;return(a,r,s)=>{let i=s[n];i!==u&&t(a,r,i)}}switch(e.scalar){case h.BOOL:return(u,a,r)=>{let s=r[n];s!==!1&&t(u,a,s)};case h.STRING:return(u,a,r)=>{let s=r[n];s!==""&&t(u,a,s)};case h.BYTES:return(u,a,r)=>{let s=r[n];(!(s instanceof Uint8Array)||s.byteLength>0)&&t(u,a,s)};case h.DOUBLE:case h.FLOAT:return(u,a,r)=>{let s=r[n];Object.is(s,0)||t(u,a,s)};default:return(u,a,r)=>{let s=r[n];s!=0&&t(u,a,s)}}}function L1(e){switch(e.fieldKind){case"message":{let{toMessage:t}=q0(e),n=Ba(e);return(u,a,r)=>{n(u,a,t(r))}}case"scalar":case"enum":{let t=e.fieldKind=="enum"?h.INT32:e.scalar,n=e.number,u=Qt(t),a=Xt(t,e.parent.typeName,e.name);return(r,s,i)=>{r.tag(n,u),a(r,i)}}}}function C1(e){let t=e.localName,n=e.number;switch(e.listKind){case"message":{let{toMessage:u}=q0(e),a=Ba(e);return(r,s,i)=>{let c=i[t];for(let l=0;l<c.length;l++)a(r,s,u(c[l]))}}case"scalar":case"enum":{let u=e.listKind=="enum"?h.INT32:e.scalar,a=Xt(u,e.parent.typeName,e.name);if(e.packed)return(s,i,c)=>{let l=c[t];if(l.length!=0){s.tag(n,F.LengthDelimited).fork();for(let p=0;p<l.length;p++)a(s,l[p]);s.join()}};let r=Qt(u);return(s,i,c)=>{let l=c[t];for(let p=0;p<l.length;p++)s.tag(n,r),a(s,l[p])}}}}function M1(e){let t=e.localName,n=e.number,u=G1(e);if(e.mapKind=="message"){let{toMessage:i}=q0(e),c=vu(e.message);return(l,p,y)=>{let d=y[t],b=Object.keys(d);for(let g=0;g<b.length;g++){let S=b[g];l.tag(n,F.LengthDelimited).fork(),u(l,S),l.tag(2,F.LengthDelimited).fork(),c(l,p,i(d[S])),l.join(),l.join()}}}let a=e.mapKind=="enum"?h.INT32:e.scalar,r=Qt(a),s=Xt(a,e.parent.typeName,e.name);return(i,c,l)=>{let p=l[t],y=Object.keys(p);for(let d=0;d<y.length;d++){let b=y[d];i.tag(n,F.LengthDelimited).fork(),u(i,b),i.tag(2,r),s(i,p[b]),i.join()}}}function G1(e){let t=Qt(e.mapKey),n=Xt(e.mapKey,e.parent.typeName,e.name),u=B1(e.mapKey);return(a,r)=>{a.tag(1,t),n(a,u(r))}}function B1(e){switch(e){case h.STRING:return t=>t;case h.BOOL:return t=>t==="true"?!0:t==="false"?!1:t;case h.UINT64:case h.FIXED64:return t=>{try{return z.uParse(t)}catch{return t}};case h.INT64:case h.SFIXED64:case h.SINT64:return t=>{try{return z.parse(t)}catch{return t}};default:return t=>{let n=Number.parseInt(t);return Number.isFinite(n)?n:t}}}function Xt(e,t,n){let u=F1(e);return(a,r)=>{try{u(a,r)}catch(s){throw s instanceof Error?new Error(`cannot encode field ${t}.${n} to binary: ${s.message}`):s}}}function F1(e){switch(e){case h.STRING:return(t,n)=>t.string(n);case h.BOOL:return(t,n)=>t.bool(n);case h.DOUBLE:return(t,n)=>t.double(n);case h.FLOAT:return(t,n)=>t.float(n);case h.INT32:return(t,n)=>t.int32(n);case h.INT64:return(t,n)=>t.int64(n);case h.UINT64:return(t,n)=>t.uint64(n);case h.FIXED64:return(t,n)=>t.fixed64(n);case h.BYTES:return(t,n)=>t.bytes(n);case h.FIXED32:return(t,n)=>t.fixed32(n);case h.SFIXED32:return(t,n)=>t.sfixed32(n);case h.SFIXED64:return(t,n)=>t.sfixed64(n);case h.SINT64:return(t,n)=>t.sint64(n);case h.UINT32:return(t,n)=>t.uint32(n);case h.SINT32:return(t,n)=>t.sint32(n)}}function Ba(e){let t=e.number,n=vu(e.message);return e.delimitedEncoding?(u,a,r)=>{u.tag(t,F.StartGroup),n(u,a,r),u.tag(t,F.EndGroup)}:(u,a,r)=>{u.tag(t,F.LengthDelimited).fork(),n(u,a,r),u.join()}}function Qt(e){switch(e){case h.BYTES:case h.STRING:return F.LengthDelimited;case h.DOUBLE:case h.FIXED64:case h.SFIXED64:return F.Bit64;case h.FIXED32:case h.SFIXED32:case h.FLOAT:return F.Bit32;default:return F.Varint}}var I=e=>wo(Uint8Array.from(e,t=>t.charCodeAt(0)));function Be(e,t,...n){if(n.length>0)throw new Error;return e.services[t]}var Zt=N(I(`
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
Okey101.V1\xBA\vOkey101_V1_bproto3`)),Fa=B(Zt,0);var U1=w(Zt,0),K0=A(U1);var v0=class extends Error{},u0=class extends v0{name="TransportError"},pe=class extends v0{name="ServerError"},yt=class extends v0{name="ClosedError"},fe=class extends v0{name="AbortError"};var bt=class extends v0{name="NotationError"},r0=class extends v0{code;reason;figures;afterRetry=!1;constructor(t,n,u,a={}){super(u),this.code=t,this.reason=n,this.figures=a}},ye=class extends r0{name="InvalidRequestError"},Fe=class extends r0{name="AuthenticationError"},Jt=class extends r0{name="ForbiddenError"},V0=class extends r0{name="NotFoundError"},en=class extends r0{name="LimitError"},me=class extends r0{name="ConflictError"},tn=class extends r0{name="IllegalMoveError"},Su=`ok canceled unknown invalid_argument deadline_exceeded not_found already_exists permission_denied
  resource_exhausted failed_precondition aborted out_of_range unimplemented internal unavailable data_loss
  unauthenticated`.split(/\s+/),q1={invalid_argument:ye,out_of_range:ye,unauthenticated:Fe,permission_denied:Jt,not_found:V0,resource_exhausted:en,already_exists:me,failed_precondition:me,aborted:me,data_loss:me},H1=["unavailable","deadline_exceeded","canceled"],K1=["unknown","internal"];function V1(e){let t=K0[e];return t>K0.ROUND_OVER&&t<K0.ALREADY_SEATED&&e!=="NOT_ASSISTED"}function ht({code:e,reason:t,message:n,metadata:u}){let a=Su[e]??"unknown";if(H1.includes(a)||!t&&K1.includes(a))return new u0(n);if(a==="unimplemented")return new pe("the server does not offer this call: it is older than this client, or the URL is wrong");let r=V1(t)?tn:q1[a];return r?new r(e,t||void 0,n,u):new pe(n)}function ku(e,t){return ht({code:Math.floor(e/100),reason:K0[e],message:t})}var Ua=()=>ku(K0.TOKEN_INVALID,"the sign-in has ended");function Y0(e,...t){return e instanceof r0&&e.reason!==void 0&&t.includes(e.reason)}async function*I0(e,t){let n="";do{let u=await e({pageSize:100,...t,pageToken:n});yield u,n=u.nextPageToken}while(n)}var Y1=1e3,nn=class{monotonicMs;offsetMs=-1/0;constructor(t=()=>performance.now()){this.monotonicMs=t}get isKnown(){return this.offsetMs>-1/0}msUntil(t){return jt(t)-(this.isKnown?this.monotonicMs()+this.offsetMs:Date.now())}secondsUntil(t){return Math.max(0,this.msUntil(t)/1e3)}observer(){let t=this.monotonicMs(),n=-1/0;return u=>{let[a,r]=[jt(u),this.offsetMs],s=a-this.monotonicMs(),i=a<Math.max(t+r,n-Y1);this.offsetMs=i?s:Math.max(r,s),n=a}}};var un=class{listeners=new Set;on(t,n){let u={name:t,listener:n};return this.listeners.add(u),()=>this.listeners.delete(u)}emit(t,n){for(let u of[...this.listeners])try{u.name===t&&u.listener(n)}catch(a){setTimeout(()=>{throw a})}}};function qa(e){return e instanceof Uint8Array||ArrayBuffer.isView(e)&&e.constructor.name==="Uint8Array"&&"BYTES_PER_ELEMENT"in e&&e.BYTES_PER_ELEMENT===1}var Ru=e=>e?`"${e}" `:"";function Ha(e,t=""){if(typeof e!="number")throw new TypeError(Ru(t)+"expected number, got "+typeof e);if(!Number.isSafeInteger(e)||e<0)throw new RangeError(Ru(t)+"expected integer >= 0, got "+e);return e}function W1(e,t,n=""){if(qa(e)&&(t===void 0||e.length===t))return e;t!==void 0&&Ha(t,"length");let u=qa(e),a=t!==void 0?` of length ${t}`:"",r=u?`length=${e.length}`:`type=${typeof e}`,s=Ru(n)+"expected Uint8Array"+a+", got "+r;throw u?new RangeError(s):new TypeError(s)}var z1=typeof Uint8Array.from([]).toHex=="function"&&typeof Uint8Array.fromHex=="function",$1=Array.from({length:256},(e,t)=>t.toString(16).padStart(2,"0"));function Ka(e){if(W1(e),z1)return e.toHex();let t=[],n="";for(let u of e)t.push($1[u]),t.length===4096&&(n+=t.join(""),t.length=0);return n+t.join("")}function Va(e=32){Ha(e,"bytesLength");let t=typeof globalThis=="object"?globalThis.crypto:null;if(typeof t?.getRandomValues!="function")throw new Error("crypto.getRandomValues must be defined");if(e>65536)throw new RangeError(`"bytesLength" expected <= 65536, got ${e}`);return t.getRandomValues(new Uint8Array(e))}function Ya(e,t){if(typeof t!="object"||t instanceof Date)throw new TypeError(`a ${e.name} must be an object with its fields, not ${String(t)}`);if(!(t===null||"$typeName"in t))for(let[n,u]of Object.entries(t)){let a=e.members.find(({localName:s})=>s===n);if(!a)throw new TypeError(`${e.name} has no field "${n}"`);if(u==null)continue;let r=a.kind==="oneof"?a.fields.find(({localName:s})=>s===u.case):a;if(!r&&u.case!==void 0)throw new TypeError(`${e.name}.${n} has no case "${u.case}"`);if(!(!r?.message||r.fieldKind==="map"))for(let s of[a.kind==="oneof"?u.value:u].flat())Ya(r.message,s)}}function Eu(e,t,n={}){Ya(e,t);let u={...t};"requestId"in e.field&&(u.requestId||=Ka(Va(16)));for(let a in n)a in e.field&&(u[a]||=n[a]);return Z(e,u)}var j1=100,X1=1e3,Q1=8e3,_t=class{hasRenewed=!1;hasGoneUnanswered=!1;ceilingMs=j1;since=performance.now();nextPauseMs(t,n){let u=Y0(t,"RATE_LIMITED")?Number(t.figures.retry_after_ms??0):0,a=t instanceof u0||u>0&&u<=Q1,r=u+this.ceilingMs*(.5+Math.random()/2);return this.ceilingMs=Math.min(2*this.ceilingMs,X1),this.hasRenewed=!1,a&&performance.now()+r-this.since<=n?r:void 0}};var Z1=N(I(`
okey101/v1/streams.proto
okey101.v1"3

OpenStream
\faccess_token (	
\x07request (\fBS

okey101.v1B\fStreamsProtoPZokey101/v1;okey101v1\xA2OKY\xAA
Okey101.V1\xBA\vOkey101_V1_bproto3`)),Tu=B(Z1,0);var J1=11e3,el=1e3,tl=1e3,nl=1e3,xu=class{socket;state="connecting";unread=[];ending;wakeReader;silence;constructor(t){this.socket=t,t.binaryType="arraybuffer",t.addEventListener("open",()=>{if(this.state==="closed")return t.close();this.state="open",this.opened()}),t.addEventListener("message",({data:n})=>{if(this.isOpen){this.expectMessage();try{this.receive(new Uint8Array(n))}catch(u){this.close(new u0("a message of the stream could not be decoded",{cause:u}))}}}),t.addEventListener("close",({code:n})=>this.closed(n)),t.addEventListener("error",()=>this.close())}get isOpen(){return this.state==="open"}async read(){if(this.unread.length===0&&!this.ending&&(this.silence===void 0&&this.expectMessage(),await new Promise(t=>this.wakeReader=t)),this.unread.length===0&&this.ending?.error)throw this.ending.error;return this.unread.shift()}close(t=new u0("the connection broke")){this.end(t),clearTimeout(this.silence),this.isOpen?this.socket.close():this.state==="connecting"&&setTimeout(()=>this.socket.close(),tl),this.state="closed"}closed(t){this.close()}send(t){this.socket.send(t)}deliver(t){this.unread.push(t)>=el&&this.close(),this.wakeReader?.()}end(t){this.ending??={error:t},this.wakeReader?.()}expectMessage(){clearTimeout(this.silence),this.silence=setTimeout(()=>this.close(new u0("the stream has fallen silent")),J1)}},on=class extends xu{schema;opening;constructor(t,n,u){super(t),this.schema=n,this.opening=u}opened(){this.send(de(Tu,Z(Tu,this.opening)))}receive(t){let n=H0(this.schema,t),{kind:u}=n;u.case==="error"?this.close(ht(u.value)):this.deliver(n)}closed(t){t===nl&&this.end(),this.close()}};var Wa="application/proto";async function ul(e,t){let n=await e.json().catch(()=>null),u=Su.indexOf(n?.code??"");if(u>0){let i=n?.details?.find(({type:p})=>p==="google.rpc.ErrorInfo"),{reason:c,metadata:l}=H0(Fa,Ft(i?.value??""));return ht({code:u,reason:c,message:n?.message??"",metadata:l})}let{status:a,headers:r}=e;return r.get("content-type")==="application/json"&&n===null||a<400||a>=500||a===408||a===429?new u0(`the answer has HTTP status ${a}, and is not the server's own`):new pe(`${t} answered with HTTP status ${a}: the URL is wrong, or the server is older`)}var an=class{options;url;constructor(t,n){if(this.options=n,!/^https?:\/\/[^/]/i.test(t))throw new TypeError(`the URL must begin with http:// or https://, not "${t}"`);this.url=t.replace(/^https?/i,u=>u.toLowerCase()).replace(/\/?$/,"/")}async call(t,n,{headers:u,timeoutMs:a,controller:r}){let[s,i]=[this.urlOf(t),this.options.fetch??fetch],c=de(t.input,n),l=setTimeout(()=>r.abort(),a);try{let p=await i(s,{method:"POST",headers:{...u,"content-type":Wa,"connect-timeout-ms":String(Math.ceil(a))},body:c,signal:r.signal});if(!p.ok||p.headers.get("content-type")!==Wa)throw await ul(p,s);return H0(t.output,new Uint8Array(await p.arrayBuffer()))}catch(p){throw p instanceof v0?p:new u0(r.signal.aborted?"the call timed out":"the connection failed",{cause:p})}finally{clearTimeout(l)}}openSocket(t){let n=this.options.WebSocket??WebSocket;return new n(this.urlOf(t).replace("http","ws"))}urlOf({parent:t,name:n}){return`${this.url}${t.typeName}/${n}`}};function sn(e,t){return e?.aborted&&t(),e?.addEventListener("abort",t),()=>e?.removeEventListener("abort",t)}var rn=class{running=new Set;async wait(t,n){let u=()=>{},a=new Promise(i=>u=i),r=t<1/0?setTimeout(u,t):void 0,s=sn(n,u);this.running.add(u),await a,this.running.delete(u),s(),clearTimeout(r)}endAll(){for(let t of this.running)t()}};var ol=["SignInAsGuest","Register","SignIn","ResetPassword","RefreshToken","SignOut","GetServerStatus"],ln=class{options;defaults;transport;events=new un;pauses=new rn;clock=new nn;timeoutMs;resumeForMs;credentials={token:""};sockets=new Set;brokenStreams=new Set;fetches=new Map;hasBeenAnswered=!1;isAsleep=!1;isClosed=!1;constructor(t,n,u){this.options=n,this.defaults=u,this.transport=new an(t,n),this.timeoutMs=n.timeoutMs??8e3,this.resumeForMs=n.resumeForMs??1/0}get isConnected(){return this.brokenStreams.size===0}async call(t,n,u={}){let{signal:a,timeoutMs:r=this.timeoutMs,anonymous:s=ol.includes(t.name)}=u,i=Eu(t.input,n,this.defaults),{playerId:c}=this.credentials;for(let l;;){this.throwIfStopped(a);let p=s?"":this.tokenOf(c);try{let d=await((l?void 0:u.firstTry?.(i,r))??this.fetch(t,i,p,{...u,timeoutMs:r}));return this.hasBeenAnswered=!0,d}catch(y){this.throwIfStopped(a),this.hasBeenAnswered||=y instanceof r0;let d=u.retryForMs??this.options.retryForMs??3e4,b=this.hasBeenAnswered?d:Math.min(d,this.options.connectForMs??1e4);l??=new _t,await this.recover(y,p,l,b,a)}}}watch(t,n,u){return this.stream(a=>{let r=de(t.input,Eu(t.input,n()));return new on(this.transport.openSocket(t),t.output,{accessToken:a,request:r})},u)}async*stream(t,n,u=this.clock){let{playerId:a}=this.credentials,r;try{for(;!n?.aborted;){if(this.throwIfStopped(),this.isAsleep){await this.pauses.wait(1/0,n),r=void 0;continue}let[s,i]=[this.tokenOf(a),u.observer()],c=t(s),l=sn(n,()=>c.close());this.sockets.add(c);let p,y;try{for(let d=await c.read();d&&!n?.aborted;d=await c.read()){[r,this.hasBeenAnswered]=[void 0,!0],this.markBroken(t,!1);let b=al(d);b&&i(b),yield d}return}catch(d){p=d}finally{l(),c.close(),y=!this.sockets.delete(c)}y||n?.aborted||((r||!Y0(p,"TOKEN_EXPIRED"))&&this.markBroken(t,!0),r??=new _t,await this.recover(p,s,r,this.resumeForMs,n))}}finally{this.markBroken(t,!1)}}closeSockets(){for(let t of this.sockets)t.close();this.sockets.clear()}setAsleep(t){this.isAsleep=t,this.closeSockets();for(let[n,u]of this.fetches)!t&&u!=="ResetPassword"&&n.abort();this.pauses.endAll()}close(){this.isClosed=!0,this.closeSockets();for(let t of this.fetches.keys())t.abort();this.pauses.endAll()}async fetch(t,n,u,{signal:a,timeoutMs:r,headers:s}){let i={...s?.(),...u&&{authorization:`Bearer ${u}`}},c=new AbortController,l=sn(a,()=>c.abort());this.fetches.set(c,t.name);try{return await this.transport.call(t,n,{headers:i,timeoutMs:r,controller:c})}finally{this.fetches.delete(c),l()}}tokenOf(t){if(this.credentials.playerId!==t)throw Ua();if(!this.credentials.token)throw ku(K0.TOKEN_MISSING,"sign in first");return this.credentials.token}throwIfStopped(t){if(this.isClosed)throw new yt("the client is closed");if(t?.aborted)throw new fe("the call was aborted")}async recover(t,n,u,a,r){if(t instanceof r0?t.afterRetry=u.hasGoneUnanswered:u.hasGoneUnanswered=!0,t instanceof r0&&!this.credentials.renew)throw t;let s=t;if(n&&!u.hasRenewed&&Y0(t,"TOKEN_EXPIRED","TOKEN_INVALID"))try{n===this.credentials.token&&await this.credentials.renew?.(),u.hasRenewed=!0;return}catch(c){s=c}let i=u.nextPauseMs(s,a);if(i!==void 0)await this.pauses.wait(i,r);else throw s instanceof u0&&s===t?new u0(`no answer from ${this.transport.url}: ${s.message}`,{cause:s.cause}):s}markBroken(t,n){let u=this.isConnected;n?this.brokenStreams.add(t):this.brokenStreams.delete(t),this.isConnected!==u&&this.events.emit("connected",this.isConnected)}};function al({kind:e}){return e.case==="heartbeat"?e.value:e.value?.view?.serverTime}var W0=N(I(`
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
Okey101.V1\xBA\vOkey101_V1_bproto3`),[a0]);var f0=N(I(`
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
Okey101.V1\xBA\vOkey101_V1_bproto3`)),Nu=B(f0,0);var rl=w(f0,1),Ue=A(rl),sl=w(f0,2),Ou=A(sl),il=w(f0,3),gt=A(il);var p0=N(I(`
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
Okey101.V1\xBA\vOkey101_V1_bproto3`),[f0]);var ll=w(p0,0),za=A(ll),cl=w(p0,1),vt=A(cl),dl=w(p0,2),$a=A(dl),ml=w(p0,3),z0=A(ml),pl=w(p0,4),$0=A(pl);var cn=N(I(`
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
Okey101.V1\xBA\vOkey101_V1_bproto3`),[p0,f0]);var c0=N(I(`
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
Okey101.V1\xBA\vOkey101_V1_bproto3`)),ja=B(c0,0),fl=w(c0,0),be=A(fl),yl=w(c0,1),he=A(yl);var bl=w(c0,3),wu=A(bl);var O0=N(I(`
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
Okey101.V1\xBA\vOkey101_V1_bproto3`),[a0,cn,p0,c0,f0]),Xa=B(O0,0);var hl=w(O0,0),dn=A(hl),_l=w(O0,1),Qa=A(_l),gl=w(O0,2),Au=A(gl);var mn=N(I(`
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
Okey101.V1\xBA\vOkey101_V1_bproto3`),[a0,cn,O0,p0,c0,f0]);var Za=N(I(`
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
Okey101.V1\xBA\vOkey101_V1_bproto3`),[W0]);var Ja=N(I(`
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
Okey101.V1\xBA\vOkey101_V1_bproto3`),[a0,W0,O0,c0]);var qe=N(I(`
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
Okey101.V1\xBA\vOkey101_V1_bproto3`),[a0]);var vl=w(qe,0),Iu=A(vl),Sl=w(qe,1),He=A(Sl);var pn=N(I(`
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
Okey101.V1\xBA\vOkey101_V1_bproto3`));var Ke=N(I(`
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
Okey101.V1\xBA\vOkey101_V1_bproto3`),[a0,W0,mn,Zt,Za,Ja,qe,c0,pn]);var kl=w(Ke,2),S0=A(kl),Rl=w(Ke,3),j0=A(Rl);var Pu="okey101.";var Ve=class{storage;unsaved=new Map;constructor(t){this.storage=t}load(t){let n=this.unsaved.get(t)??this.storage?.getItem(Pu+t)??"null";if(typeof n!="string")throw new TypeError("the storage is asynchronous: wrap it with `preloadStorage`");try{return JSON.parse(n)??void 0}catch{return}}save(t,n){let u=JSON.stringify(n??null);try{n===void 0?this.storage?.removeItem(Pu+t):this.storage?.setItem(Pu+t,u),this.storage||n===void 0?this.unsaved.delete(t):this.unsaved.set(t,u)}catch{this.unsaved.set(t,u)}}isSaved(t){return!this.unsaved.has(t)}};var El=["ExportPlayer","RunSweep","VoidPlayerGames"];function er(e,t){let n={};for(let u of e.methods)u.methodKind==="unary"&&(n[u.localName]=(a={},r)=>{let s=El.includes(u.name)?6e5:1e3*(a.waitSeconds??0),i=t.timeoutMs+s;return t.call(u,a,{timeoutMs:i,...r})});return n}var X0="F",Q0=["R","B","Y","K"],Ny=new Map([["lay","lay KIND TILES[, KIND TILES]..."],["add","add MELD TILE [low|high]"],["swap","swap MELD TILE"],["discard","discard TILE"],...["draw","take","return","collect"].map(e=>[e,`${e} alone`])]),Oy=new Map(Object.entries({run:Ue.RUN,group:Ue.GROUP,pair:Ue.PAIR})),wy=new Map(Object.entries({low:Ou.LOW,high:Ou.HIGH}));var Tl=e=>JSON.stringify(e.trim().slice(0,40));function j(e){return e&&(e.falseOkey?X0:`${Q0[e.colour-1]}${e.number}`)}var k0=e=>e.map(t=>j(t));function fn(e){let[t,n="",u]=/^(?:F|([RBYK])(1[0-3]|[1-9]))$/.exec(e.trim().toUpperCase())??[];if(!t)throw new bt(`unknown tile ${Tl(e)}: write R, B, Y or K with 1 to 13, or F`);return u?Z(Nu,{colour:Q0.join("").indexOf(n)+1,number:Number(u)}):Z(Nu,{falseOkey:!0})}var Du=N(I(`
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
Okey101.V1\xBA\vOkey101_V1_bproto3`),[a0]);var xl=w(Du,0),_e=A(xl);var tr=N(I(`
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
Okey101.V1\xBA\vOkey101_V1_bproto3`));var Lu=N(I(`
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
Okey101.V1\xBA\vOkey101_V1_bproto3`),[Ke,c0]),nr=B(Lu,0);var P0=N(I(`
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
Okey101.V1\xBA\vOkey101_V1_bproto3`),[a0,W0,mn,Du,tr,O0,Ke,qe,p0,c0,Lu,pn]);var ur=B(P0,46);var Nl=w(P0,1),Ye=A(Nl),Ol=w(P0,2),D0=A(Ol),wl=w(P0,3),yn=A(wl),Al=w(P0,4),O=A(Al),Il=w(P0,5),ge=A(Il),Pl=w(P0,6),y0=A(Pl),Dl=w(P0,7),X=A(Dl),or=Be(P0,0);var We=class{admissions;cursor;constructor(t,n){this.admissions=t,this.cursor=n}payouts(t){let n=new Map,u=[],a=0;for(let{reference:r,settlement:s}of this.admissions){let i=t.get(r);i===void 0||n.has(r)||(n.set(r,s===y0.REFUND?i:0),s!==y0.REFUND&&(a+=i),s===y0.WON&&u.push(r))}for(let[r,s]of u.entries())n.set(s,Math.floor(a/u.length)+ +(r<a%u.length));return n}};var Cl=20,Ml=["game_ended","admission_released","database_restored"],Gl=class{constructor(e){Object.assign(this,er(or,e))}},St=class extends Gl{connection;constructor(t,n){let u=n?.key?.trim()??"";if(!/^[ -~]+$/.test(u))throw new TypeError("a studio key is one line of printable ASCII");let a=new ln(t,n,{actor:n.actor});a.credentials={token:u},super(a),this.connection=a}close(){this.connection.close()}events(t={}){return Cu(this.readFeed(t,!1))}watchEvents(t={}){return Cu(this.readFeed(t,!0))}settlements(t){return Cu(this.settle(t))}async*settle({after:t,held:n,wait:u=!0,signal:a}){let r=t;for(let s=t===void 0;;s=!0){if(s){for(let i of[...await n()]){let c=await this.settledWith(i,this.loopOptions(u,a));c.length>0&&(yield new We(c,r))}t!==r&&(yield new We([],t)),r=t}try{for await(let{id:i,kind:c}of this.readFeed({after:t,kinds:Ml,signal:a},u)){if(t=i,c.case!=="gameEnded"&&c.case!=="admissionReleased")break;r=i,yield new We(c.case==="gameEnded"?c.value.admissions:[c.value],i)}if(t===r)return}catch(i){if(!Y0(i,"CURSOR_TOO_OLD","CURSOR_UNKNOWN"))throw i;t=BigInt(i.figures.oldest_cursor??i.figures.last_id??0)}}}async*readFeed({after:t,kinds:n,signal:u},a){let r={kinds:n,pageSize:100,waitSeconds:a?Cl:0};for(let s=t;;){let i=await this.listEvents({...r,cursor:s},this.loopOptions(a,u));if(i.events.length===0&&!a)return;yield*i.events,s=i.nextCursor}}async settledWith(t,n){let u=await this.getAdmission({reference:t},n).then(r=>r.admission,r=>{if(!(r instanceof V0&&r.reason==="ADMISSION_NOT_FOUND"))throw r;return Z(ur,{reference:t,settlement:y0.REFUND})});if(!u?.settlement)return[];if(!u.gameId)return[u];let a=r=>this.listGames(r,n);for await(let{games:r}of I0(a,{reference:t})){let s=r.find(({gameId:i})=>i===u.gameId);if(s)return s.admissions}return[u]}loopOptions(t,n){return{signal:n,retryForMs:t?this.connection.resumeForMs:void 0}}};async function*Cu(e){try{yield*e}catch(t){if(!(t instanceof fe))throw t}}var kn,L,lr,Fu,Z0,ar,cr,dr,Mu,hn,kt,mr,Uu,Gu,Bu,Fl,gn={},vn=[],Ul=/acit|ex(?:s|g|n|p|$)|rph|grid|ows|mnc|ntw|ine[ch]|zoo|^ord|itera/i,Rn=Array.isArray;function L0(e,t){for(var n in t)e[n]=t[n];return e}function qu(e){e&&e.parentNode&&e.parentNode.removeChild(e)}function Hu(e,t,n){var u,a,r,s={};for(r in t)r=="key"?u=t[r]:r=="ref"?a=t[r]:s[r]=t[r];if(arguments.length>2&&(s.children=arguments.length>3?kn.call(arguments,2):n),typeof e=="function"&&e.defaultProps!=null)for(r in e.defaultProps)s[r]===void 0&&(s[r]=e.defaultProps[r]);return _n(e,s,u,a,null)}function _n(e,t,n,u,a){var r={type:e,props:t,key:n,ref:u,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:a??++lr,__i:-1,__u:0};return a==null&&L.vnode!=null&&L.vnode(r),r}function v(e){return e.children}function ze(e,t){this.props=e,this.context=t}function ve(e,t){if(t==null)return e.__?ve(e.__,e.__i+1):null;for(var n;t<e.__k.length;t++)if((n=e.__k[t])!=null&&n.__e!=null)return n.__e;return typeof e.type=="function"?ve(e):null}function ql(e){if(e.__P&&e.__d){var t=e.__v,n=t.__e,u=[],a=[],r=L0({},t);r.__v=t.__v+1,L.vnode&&L.vnode(r),Ku(e.__P,r,t,e.__n,e.__P.namespaceURI,32&t.__u?[n]:null,u,n??ve(t),!!(32&t.__u),a),r.__v=t.__v,r.__.__k[r.__i]=r,hr(u,r,a),t.__e=t.__=null,r.__e!=n&&pr(r)}}function pr(e){if((e=e.__)!=null&&e.__c!=null)return e.__e=e.__c.base=null,e.__k.some(function(t){if(t!=null&&t.__e!=null)return e.__e=e.__c.base=t.__e}),pr(e)}function rr(e){(!e.__d&&(e.__d=!0)&&Z0.push(e)&&!Sn.__r++||ar!=L.debounceRendering)&&((ar=L.debounceRendering)||cr)(Sn)}function Sn(){try{for(var e,t=1;Z0.length;)Z0.length>t&&Z0.sort(dr),e=Z0.shift(),t=Z0.length,ql(e)}finally{Z0.length=Sn.__r=0}}function fr(e,t,n,u,a,r,s,i,c,l,p){var y,d,b,g,S,k,T=u&&u.__k||vn,x=t.length;for(c=Hl(n,t,T,c,x),y=0;y<x;y++)(b=n.__k[y])!=null&&(d=b.__i!=-1&&T[b.__i]||gn,b.__i=y,k=Ku(e,b,d,a,r,s,i,c,l,p),g=b.__e,b.ref&&d.ref!=b.ref&&(d.ref&&Vu(d.ref,null,b),p.push(b.ref,b.__c||g,b)),S==null&&g!=null&&(S=g),4&b.__u?(c=yr(b,c,e),d.__e&&(d.__e=null)):typeof b.type=="function"&&k!==void 0?c=k:g&&(c=g.nextSibling),b.__u&=-7);return n.__e=S,c}function Hl(e,t,n,u,a){var r,s,i,c,l,p=n.length,y=p,d=0;for(e.__k=new Array(a),r=0;r<a;r++)(s=t[r])!=null&&typeof s!="boolean"&&typeof s!="function"?(typeof s=="string"||typeof s=="number"||typeof s=="bigint"||s.constructor==String?s=e.__k[r]=_n(null,s,null,null,null):Rn(s)?s=e.__k[r]=_n(v,{children:s},null,null,null):s.constructor===void 0&&s.__b>0?s=e.__k[r]=_n(s.type,s.props,s.key,s.ref?s.ref:null,s.__v):e.__k[r]=s,c=r+d,s.__=e,s.__b=e.__b+1,i=null,(l=s.__i=Kl(s,n,c,y))!=-1&&(y--,(i=n[l])&&(i.__u|=2)),i==null||i.__v==null?(l==-1&&(a>p?d--:a<p&&d++),typeof s.type!="function"&&(s.__u|=4)):l!=c&&(l==c-1?d--:l==c+1?d++:(l>c?d--:d++,s.__u|=4))):e.__k[r]=null;if(y)for(r=0;r<p;r++)(i=n[r])!=null&&(2&i.__u)==0&&(i.__e==u&&(u=ve(i)),gr(i,i));return u}function yr(e,t,n){var u,a;if(typeof e.type=="function"){for(u=e.__k,a=0;u&&a<u.length;a++)u[a]&&(u[a].__=e,t=yr(u[a],t,n));return t}e.__e!=t&&(t&&e.type&&!t.parentNode&&(t=ve(e)),t=n.insertBefore(e.__e,t||null));do t=t&&t.nextSibling;while(t!=null&&t.nodeType==8);return t}function Kl(e,t,n,u){var a,r,s,i=e.key,c=e.type,l=t[n],p=l!=null&&(2&l.__u)==0;if(l===null&&i==null||p&&i==l.key&&c==l.type)return n;if(u>(p?1:0)){for(a=n-1,r=n+1;a>=0||r<t.length;)if((l=t[s=a>=0?a--:r++])!=null&&(2&l.__u)==0&&i==l.key&&c==l.type)return s}return-1}function sr(e,t,n){t[0]=="-"?e.setProperty(t,n??""):e[t]=n==null?"":typeof n!="number"||Ul.test(t)?n:n+"px"}function bn(e,t,n,u,a){var r,s;e:if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof u=="string"&&(e.style.cssText=u=""),u)for(t in u)n&&t in n||sr(e.style,t,"");if(n)for(t in n)u&&n[t]==u[t]||sr(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")r=t!=(t=t.replace(mr,"$1")),s=t.toLowerCase(),t=s in e||t=="onFocusOut"||t=="onFocusIn"?s.slice(2):t.slice(2),e.l||(e.l={}),e.l[t+r]=n,n?u?n[kt]=u[kt]:(n[kt]=Uu,e.addEventListener(t,r?Bu:Gu,r)):e.removeEventListener(t,r?Bu:Gu,r);else{if(a=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{e[t]=n??"";break e}catch{}typeof n=="function"||(n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n))}}function ir(e){return function(t){if(this.l){var n=this.l[t.type+e];if(t[hn]==null)t[hn]=Uu++;else if(t[hn]<n[kt])return;return n(L.event?L.event(t):t)}}}function Ku(e,t,n,u,a,r,s,i,c,l){var p,y,d,b,g,S,k,T,x,Y,ae,E,D,W,x0,uu,N0=t.type;if(t.constructor!==void 0)return null;128&n.__u&&(c=!!(32&n.__u),r=[i=t.__e=n.__e]),(p=L.__b)&&p(t);e:if(typeof N0=="function"){y=s.length;try{if(x=t.props,Y=N0.prototype&&N0.prototype.render,ae=(p=N0.contextType)&&u[p.__c],E=p?ae?ae.props.value:p.__:u,n.__c?T=(d=t.__c=n.__c).__=d.__E:(Y?t.__c=d=new N0(x,E):(t.__c=d=new ze(x,E),d.constructor=N0,d.render=Yl),ae&&ae.sub(d),d.state||(d.state={}),d.__n=u,b=d.__d=!0,d.__h=[],d._sb=[]),Y&&d.__s==null&&(d.__s=d.state),Y&&N0.getDerivedStateFromProps!=null&&(d.__s==d.state&&(d.__s=L0({},d.__s)),L0(d.__s,N0.getDerivedStateFromProps(x,d.__s))),g=d.props,S=d.state,d.__v=t,b)Y&&N0.getDerivedStateFromProps==null&&d.componentWillMount!=null&&d.componentWillMount(),Y&&d.componentDidMount!=null&&d.__h.push(d.componentDidMount);else{if(Y&&N0.getDerivedStateFromProps==null&&x!==g&&d.componentWillReceiveProps!=null&&d.componentWillReceiveProps(x,E),t.__v==n.__v||!d.__e&&d.shouldComponentUpdate!=null&&d.shouldComponentUpdate(x,d.__s,E)===!1){t.__v!=n.__v&&(d.props=x,d.state=d.__s,d.__d=!1),t.__e=n.__e,t.__k=n.__k,t.__k.some(function(Le){Le&&(Le.__=t)}),vn.push.apply(d.__h,d._sb),d._sb=[],d.__h.length&&s.push(d),i=ve(n);break e}d.componentWillUpdate!=null&&d.componentWillUpdate(x,d.__s,E),Y&&d.componentDidUpdate!=null&&d.__h.push(function(){d.componentDidUpdate(g,S,k)})}if(d.context=E,d.props=x,d.__P=e,d.__e=!1,D=L.__r,W=0,Y)d.state=d.__s,d.__d=!1,D&&D(t),p=d.render(d.props,d.state,d.context),vn.push.apply(d.__h,d._sb),d._sb=[];else do d.__d=!1,D&&D(t),p=d.render(d.props,d.state,d.context),d.state=d.__s;while(d.__d&&++W<25);d.state=d.__s,d.getChildContext!=null&&(u=L0(L0({},u),d.getChildContext())),Y&&!b&&d.getSnapshotBeforeUpdate!=null&&(k=d.getSnapshotBeforeUpdate(g,S)),x0=p!=null&&p.type===v&&p.key==null?_r(p.props.children):p,i=fr(e,Rn(x0)?x0:[x0],t,n,u,a,r,s,i,c,l),d.base=t.__e,t.__u&=-161,d.__h.length&&s.push(d),T&&(d.__E=d.__=null)}catch(Le){if(s.length=y,t.__v=null,c||r!=null){if(Le.then){for(t.__u|=c?160:128;i&&i.nodeType==8&&i.nextSibling;)i=i.nextSibling;r!=null&&(r[r.indexOf(i)]=null),t.__e=i}else if(r!=null)for(uu=r.length;uu--;)qu(r[uu])}else t.__e=n.__e;t.__k==null&&(t.__k=n.__k||[]),Le.then||br(t),L.__e(Le,t,n)}}else r==null&&t.__v==n.__v?(t.__k=n.__k,t.__e=n.__e):i=t.__e=Vl(n.__e,t,n,u,a,r,s,c,l);return(p=L.diffed)&&p(t),128&t.__u?void 0:i}function br(e){e&&(e.__c&&(e.__c.__e=!0),e.__k&&e.__k.some(br))}function hr(e,t,n){for(var u=0;u<n.length;u++)Vu(n[u],n[++u],n[++u]);L.__c&&L.__c(t,e),e.some(function(a){try{e=a.__h,a.__h=[],e.some(function(r){r.call(a)})}catch(r){L.__e(r,a.__v)}})}function _r(e){return typeof e!="object"||e==null||e.__b>0?e:Rn(e)?e.map(_r):e.constructor!==void 0?null:L0({},e)}function Vl(e,t,n,u,a,r,s,i,c){var l,p,y,d,b,g,S,k=n.props||gn,T=t.props,x=t.type;if(x=="svg"?a="http://www.w3.org/2000/svg":x=="math"?a="http://www.w3.org/1998/Math/MathML":a||(a="http://www.w3.org/1999/xhtml"),r!=null){for(l=0;l<r.length;l++)if((b=r[l])&&"setAttribute"in b==!!x&&(x?b.localName==x:b.nodeType==3)){e=b,r[l]=null;break}}if(e==null){if(x==null)return document.createTextNode(T);e=document.createElementNS(a,x,T.is&&T),i&&(L.__m&&L.__m(t,r),i=!1),r=null}if(x==null)k===T||i&&e.data==T||(e.data=T);else{if(r=x=="textarea"&&T.defaultValue!=null?null:r&&kn.call(e.childNodes),!i&&r!=null)for(k={},l=0;l<e.attributes.length;l++)k[(b=e.attributes[l]).name]=b.value;for(l in k)b=k[l],l=="dangerouslySetInnerHTML"?y=b:l=="children"||l in T||l=="value"&&"defaultValue"in T||l=="checked"&&"defaultChecked"in T||bn(e,l,null,b,a);for(l in T)b=T[l],l=="children"?d=b:l=="dangerouslySetInnerHTML"?p=b:l=="value"?g=b:l=="checked"?S=b:i&&typeof b!="function"||k[l]===b||bn(e,l,b,k[l],a);if(p)i||y&&(p.__html==y.__html||p.__html==e.innerHTML)||(e.innerHTML=p.__html),t.__k=[];else if(y&&(e.innerHTML=""),fr(t.type=="template"?e.content:e,Rn(d)?d:[d],t,n,u,x=="foreignObject"?"http://www.w3.org/1999/xhtml":a,r,s,r?r[0]:n.__k&&ve(n,0),i,c),r!=null)for(l=r.length;l--;)qu(r[l]);i&&x!="textarea"||(l="value",x=="progress"&&g==null?e.removeAttribute("value"):g!=null&&(g!==e[l]||x=="progress"&&!g||x=="option"&&g!=k[l])&&bn(e,l,g,k[l],a),l="checked",S!=null&&S!=e[l]&&bn(e,l,S,k[l],a))}return e}function Vu(e,t,n){try{if(typeof e=="function"){var u=typeof e.__u=="function";u&&e.__u(),u&&t==null||(e.__u=e(t))}else e.current=t}catch(a){L.__e(a,n)}}function gr(e,t,n){var u,a;if(L.unmount&&L.unmount(e),(u=e.ref)&&(u.current&&u.current!=e.__e||Vu(u,null,t)),(u=e.__c)!=null){if(u.componentWillUnmount)try{u.componentWillUnmount()}catch(r){L.__e(r,t)}u.base=u.__P=u.__n=null}if(u=e.__k)for(a=0;a<u.length;a++)u[a]&&gr(u[a],t,n||typeof e.type!="function");n||qu(e.__e),e.__c=e.__=e.__e=void 0}function Yl(e,t,n){return this.constructor(e,n)}function vr(e,t,n){var u,a,r,s;t==document&&(t=document.documentElement),L.__&&L.__(e,t),a=(u=typeof n=="function")?null:n&&n.__k||t.__k,r=[],s=[],Ku(t,e=(!u&&n||t).__k=Hu(v,null,[e]),a||gn,gn,t.namespaceURI,!u&&n?[n]:a?null:t.firstChild?kn.call(t.childNodes):null,r,!u&&n?n:a?a.__e:t.firstChild,u,s),hr(r,e,s),e.props.children=null}kn=vn.slice,L={__e:function(e,t,n,u){for(var a,r,s;t=t.__;)if((a=t.__c)&&!a.__)try{if((r=a.constructor)&&r.getDerivedStateFromError!=null&&(a.setState(r.getDerivedStateFromError(e)),s=a.__d),a.componentDidCatch!=null&&(a.componentDidCatch(e,u||{}),s=a.__d),s)return a.__E=a}catch(i){e=i}throw e}},lr=0,Fu=function(e){return e!=null&&e.constructor===void 0},ze.prototype.setState=function(e,t){var n;n=this.__s!=null&&this.__s!=this.state?this.__s:this.__s=L0({},this.state),typeof e=="function"&&(e=e(L0({},n),this.props)),e&&L0(n,e),e!=null&&this.__v&&(t&&this._sb.push(t),rr(this))},ze.prototype.forceUpdate=function(e){this.__v&&(this.__e=!0,e&&this.__h.push(e),rr(this))},ze.prototype.render=v,Z0=[],cr=typeof Promise=="function"?Promise.prototype.then.bind(Promise.resolve()):setTimeout,dr=function(e,t){return e.__v.__b-t.__v.__b},Sn.__r=0,Mu=Math.random().toString(8),hn="__d"+Mu,kt="__a"+Mu,mr=/(PointerCapture)$|Capture$/i,Uu=0,Gu=ir(!1),Bu=ir(!0),Fl=0;var J0;function Sr(e){J0=e}var Wl=0;function o(e,t,n,u,a,r){t||(t={});var s,i,c=t;if("ref"in c)for(i in c={},t)i=="ref"?s=t[i]:c[i]=t[i];var l={type:e,props:c,key:n,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:void 0,__v:--Wl,__i:-1,__u:0,__source:a,__self:r};if(typeof e=="function"&&(s=e.defaultProps))for(i in s)c[i]===void 0&&(c[i]=s[i]);return L.vnode&&L.vnode(l),l}var zl={back:"M15 5l-7 7 7 7",next:"M9 5l7 7-7 7",first:"M18 5l-7 7 7 7M6 5v14",last:"M6 5l7 7-7 7M18 5v14",play:"M7 4l13 8-13 8z",pause:"M8 5v14M16 5v14",close:"M6 6l12 12M18 6L6 18",plus:"M12 5v14M5 12h14",leave:"M14 4h6v16h-6M4 12h11M8 8l-4 4 4 4",chat:"M4 5h16v11H10l-5 4v-4H4z",sheet:"M5 3h14v18H5zM9 8h6M9 12h6M9 16h3",help:"M8.5 8.5a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.2-1.5 2.6M12 19v.1",bot:"M5 9h14v10H5zM12 9V5M12 4v.1M9 13v1.5M15 13v1.5M2 13v2M22 13v2",person:"M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM4 21c1-4 4-6 8-6s7 2 8 6",people:"M9 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7zM2 20c1-4 3-5.5 7-5.5s6 1.5 7 5.5M16 4.5a3.5 3.5 0 0 1 0 6.5M19 15c1.5 1 2.5 2.5 3 5",home:"M3 11l9-8 9 8M6 9v12h12V9",dots:"M4 11h2v2H4zM11 11h2v2h-2zM18 11h2v2h-2z",bolt:"M13 2L5 14h6l-1 8 9-13h-6z",cup:"M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",link:"M10 14l4-4M8 11l-3 3a3.5 3.5 0 0 0 5 5l3-3M16 13l3-3a3.5 3.5 0 0 0-5-5l-3 3",shield:"M12 3l8 3v6c0 5-4 8-8 9-4-1-8-4-8-9V6zM8.5 12l2.5 2.5 4.5-5",warning:"M12 3l10 18H2zM12 10v5M12 18v.1",sound:"M4 9h4l5-4v14l-5-4H4zM17 8c2 2 2 6 0 8",muted:"M4 9h4l5-4v14l-5-4H4zM17 9l5 6M22 9l-5 6",flag:"M5 21V4h14l-3 4.5 3 4.5H5",eye:"M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 14a2 2 0 1 0 0-4 2 2 0 0 0 0 4z"};function C0({name:e}){return o("svg",{class:"icon",viewBox:"0 0 24 24","aria-hidden":"true",children:o("path",{d:zl[e]})})}function M0({icon:e,label:t,count:n=0,...u}){return o("button",{type:"button",class:"round","aria-label":t,title:t,...u,children:[o(C0,{name:e}),n>0&&o("span",{class:"count",children:n})]})}var Se,K,Yu,kr,Tn=0,Ar=[],Q=L,Rr=Q.__b,Er=Q.__r,Tr=Q.diffed,xr=Q.__c,Nr=Q.unmount,Or=Q.__;function Rt(e,t){Q.__h&&Q.__h(K,e,Tn||t),Tn=0;var n=K.__H||(K.__H={__:[],__h:[]});return e>=n.__.length&&n.__.push({}),n.__[e]}function P(e){return Tn=1,$l(Ir,e)}function $l(e,t,n){var u=Rt(Se++,2);if(u.t=e,!u.__c&&(u.__=[n?n(t):Ir(void 0,t),function(i){var c=u.__N?u.__N[0]:u.__[0],l=u.t(c,i);c!==l&&(u.__N=[l,u.__[1]],u.__c.setState({}))}],u.__c=K,!K.__f)){var a=function(i,c,l){if(!u.__c.__H)return!0;var p=!1,y=u.__c.props!==i;if(u.__c.__H.__.some(function(b){if(b.__N){p=!0;var g=b.__[0];b.__=b.__N,b.__N=void 0,g!==b.__[0]&&(y=!0)}}),r){var d=r.call(this,i,c,l);return p?d||y:d}return!p||y};K.__f=!0;var r=K.shouldComponentUpdate,s=K.componentWillUpdate;K.componentWillUpdate=function(i,c,l){if(this.__e){var p=r;r=void 0,a(i,c,l),r=p}s&&s.call(this,i,c,l)},K.shouldComponentUpdate=a}return u.__N||u.__}function R0(e,t){var n=Rt(Se++,3);!Q.__s&&zu(n.__H,t)&&(n.__=e,n.u=t,K.__H.__h.push(n))}function G0(e,t){var n=Rt(Se++,4);!Q.__s&&zu(n.__H,t)&&(n.__=e,n.u=t,K.__h.push(n))}function b0(e){return Tn=5,ke(function(){return{current:e}},[])}function ke(e,t){var n=Rt(Se++,7);return zu(n.__H,t)&&(n.__=e(),n.__H=t,n.__h=e),n.__}function xn(){var e=Rt(Se++,11);if(!e.__){for(var t=K.__v;t!==null&&!t.__m&&t.__!==null;)t=t.__;var n=t.__m||(t.__m=[0,0]);e.__="P"+n[0]+"-"+n[1]++}return e.__}function jl(){for(var e;e=Ar.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(En),t.__h.some(Wu),t.__h=[]}catch(n){t.__h=[],Q.__e(n,e.__v)}}}Q.__b=function(e){K=null,Rr&&Rr(e)},Q.__=function(e,t){e&&t.__k&&t.__k.__m&&(e.__m=t.__k.__m),Or&&Or(e,t)},Q.__r=function(e){Er&&Er(e),Se=0;var t=(K=e.__c).__H;t&&(Yu===K?(t.__h=[],K.__h=[],t.__.some(function(n){n.__N&&(n.__=n.__N),n.u=n.__N=void 0})):(t.__h.some(En),t.__h.some(Wu),t.__h=[],Se=0)),Yu=K},Q.diffed=function(e){Tr&&Tr(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&(Ar.push(t)!==1&&kr===Q.requestAnimationFrame||((kr=Q.requestAnimationFrame)||Xl)(jl)),t.__H.__.some(function(n){n.u&&(n.__H=n.u,n.u=void 0)})),Yu=K=null},Q.__c=function(e,t){t.some(function(n){try{n.__h.some(En),n.__h=n.__h.filter(function(u){return!u.__||Wu(u)})}catch(u){t.some(function(a){a.__h&&(a.__h=[])}),t=[],Q.__e(u,n.__v)}}),xr&&xr(e,t)},Q.unmount=function(e){Nr&&Nr(e);var t,n=e.__c;n&&n.__H&&(n.__H.__.some(function(u){try{En(u)}catch(a){t=a}}),n.__H=void 0,t&&Q.__e(t,n.__v))};var wr=typeof requestAnimationFrame=="function";function Xl(e){var t,n=function(){clearTimeout(u),wr&&cancelAnimationFrame(t),setTimeout(e)},u=setTimeout(n,35);wr&&(t=requestAnimationFrame(n))}function En(e){var t=K,n=e.__c;typeof n=="function"&&(e.__c=void 0,n()),K=t}function Wu(e){var t=K;e.__c=e.__(),K=t}function zu(e,t){return!e||e.length!==t.length||t.some(function(n,u){return n!==e[u]})}function Ir(e,t){return typeof t=="function"?t(e):t}var Ql=Symbol.for("preact-signals");function An(){if(B0>1)B0--;else{var e,t=!1;for((function(){var a=On;for(On=void 0;a!==void 0;){var r=a.S;if(r.v===a.v)for(var s=r.t;s!==void 0;s=s.x)s.i===a.i&&(s.i=r.i);a=a.o}})();Tt!==void 0;){var n=Tt;for(Tt=void 0,Nn++;n!==void 0;){var u=n.u;if(n.u=void 0,n.f&=-3,!(8&n.f)&&Dr(n))try{n.c()}catch(a){t||(e=a,t=!0)}n=u}}if(Nn=0,B0--,t)throw e}}function ju(e){if(B0>0)return e();$u=++Zl,B0++;try{return e()}finally{An()}}var Et,q=void 0;function Re(e){var t=q,n=Et;q=void 0,Et=void 0;try{return e()}finally{q=t,Et=n}}var Tt=void 0,B0=0,Nn=0,Zl=0,$u=0,On=void 0,wn=0;function Pr(e){if(q!==void 0){var t=e.n;if(t===void 0||t.t!==q)return t={i:0,S:e,p:q.s,n:void 0,t:q,e:void 0,x:void 0,r:t},q.s!==void 0&&(q.s.n=t),q.s=t,e.n=t,32&q.f&&e.S(t),t;if(t.i===-1)return t.i=0,t.n!==void 0&&(t.n.p=t.p,t.p!==void 0&&(t.p.n=t.n),t.p=q.s,t.n=void 0,q.s.n=t,q.s=t),t}}function t0(e,t){this.v=e,this.i=0,this.n=void 0,this.t=void 0,this.l=0,this.W=t?.watched,this.Z=t?.unwatched,this.name=t?.name}t0.prototype.brand=Ql;t0.prototype.h=function(){return!0};t0.prototype.S=function(e){var t=this,n=this.t;n!==e&&e.e===void 0&&(e.x=n,this.t=e,n!==void 0?n.e=e:Re(function(){var u;(u=t.W)==null||u.call(t)}))};t0.prototype.U=function(e){var t=this;if(this.t!==void 0){var n=e.e,u=e.x;n!==void 0&&(n.x=u,e.e=void 0),u!==void 0&&(u.e=n,e.x=void 0),e===this.t&&(this.t=u,u===void 0&&Re(function(){var a;(a=t.Z)==null||a.call(t)}))}};t0.prototype.subscribe=function(e){var t=this;return E0(function(){var n=t.value;Re(function(){return e(n)})},{name:"sub"})};t0.prototype.valueOf=function(){return this.value};t0.prototype.toString=function(){return this.value+""};t0.prototype.toJSON=function(){return this.value};t0.prototype.peek=function(){var e=this;return Re(function(){return e.value})};Object.defineProperty(t0.prototype,"value",{get:function(){var e=Pr(this);return e!==void 0&&(e.i=this.i),this.v},set:function(e){if(e!==this.v){if(Nn>100)throw new Error("Cycle detected");(function(n){B0!==0&&Nn===0&&n.l!==$u&&(n.l=$u,On={S:n,v:n.v,i:n.i,o:On})})(this),this.v=e,this.i++,wn++,B0++;try{for(var t=this.t;t!==void 0;t=t.x)t.t.N()}finally{An()}}}});function J(e,t){return new t0(e,t)}function Dr(e){for(var t=e.s;t!==void 0;t=t.n)if(t.S.i!==t.i||!t.S.h()||t.S.i!==t.i)return!0;return!1}function Lr(e){for(var t=e.s;t!==void 0;t=t.n){var n=t.S.n;if(n!==void 0&&(t.r=n),t.S.n=t,t.i=-1,t.n===void 0){e.s=t;break}}}function Cr(e){for(var t=e.s,n=void 0;t!==void 0;){var u=t.p;t.i===-1?(t.S.U(t),u!==void 0&&(u.n=t.n),t.n!==void 0&&(t.n.p=u)):n=t,t.S.n=t.r,t.r!==void 0&&(t.r=void 0),t=u}e.s=n}function Ee(e,t){t0.call(this,void 0,t),this.x=e,this.s=void 0,this.g=wn-1,this.f=4}Ee.prototype=new t0;Ee.prototype.h=function(){if(this.f&=-3,1&this.f)return!1;if((36&this.f)==32||(this.f&=-5,this.g===wn))return!0;if(this.g=wn,this.f|=1,this.i>0&&!Dr(this))return this.f&=-2,!0;var e=q;try{Lr(this),q=this;var t=this.x();(16&this.f||this.v!==t||this.i===0)&&(this.v=t,this.f&=-17,this.i++)}catch(n){this.v=n,this.f|=16,this.i++}return q=e,Cr(this),this.f&=-2,!0};Ee.prototype.S=function(e){if(this.t===void 0){this.f|=36;for(var t=this.s;t!==void 0;t=t.n)t.S.S(t)}t0.prototype.S.call(this,e)};Ee.prototype.U=function(e){if(this.t!==void 0&&(t0.prototype.U.call(this,e),this.t===void 0)){this.f&=-33;for(var t=this.s;t!==void 0;t=t.n)t.S.U(t)}};Ee.prototype.N=function(){if(!(2&this.f)){this.f|=6;for(var e=this.t;e!==void 0;e=e.x)e.t.N()}};Object.defineProperty(Ee.prototype,"value",{get:function(){if(1&this.f)throw new Error("Cycle detected");var e=Pr(this);if(this.h(),e!==void 0&&(e.i=this.i),16&this.f)throw this.v;return this.v}});function In(e,t){return new Ee(e,t)}function Mr(e){var t=e.j;if(e.j=void 0,typeof t=="function"){B0++;var n=q;q=void 0;try{t()}catch(u){throw e.x=void 0,e.f&=-2,e.f|=8,Xu(e),u}finally{q=n,An()}}}function Xu(e){for(var t=e.s;t!==void 0;t=t.n)t.S.U(t);e.s=void 0,Mr(e)}function Jl(e){if(q!==this)throw new Error("Out-of-order effect");Cr(this),q=e,this.f&=-2;try{8&this.f&&Xu(this)}finally{An()}}function $e(e,t){this.x=e,this.j=void 0,this.s=void 0,this.u=void 0,this.f=32,this.name=t?.name,Et&&Et.push(this)}$e.prototype.c=function(){var e=this.S();try{if(8&this.f||this.x===void 0)return;var t=this.x();typeof t=="function"&&(this.j=t)}finally{e()}};$e.prototype.S=function(){if(1&this.f)throw new Error("Cycle detected");this.f|=1,this.f&=-9,Mr(this),Lr(this),B0++;var e=q;return q=this,Jl.bind(this,e)};$e.prototype.N=function(){2&this.f||(this.f|=2,this.u=Tt,Tt=this)};$e.prototype.d=function(){this.x=void 0,this.f|=8,1&this.f||Xu(this)};$e.prototype.dispose=function(){this.d()};function E0(e,t){var n=new $e(e,t);try{n.c()}catch(a){throw n.d(),a}var u=n.d.bind(n);return u[Symbol.dispose]=u,u}var Gr,Dn,Pn,tc=typeof window<"u"&&!!window.__PREACT_SIGNALS_DEVTOOLS__;var Br=[];E0(function(){Gr=this.N})();function Te(e,t){L[e]=t.bind(null,L[e]||function(){})}function xt(e){if(Pn){var t=Pn;Pn=void 0,t()}Pn=e&&e.S()}function Fr(e){var t=this,n=e.data,u=uc(n);u.name="ReactiveDom",u.value=n;var a=ke(function(){for(var i=t,c=t.__v;c=c.__;)if(c.__c){c.__c.__$f|=4;break}var l=In(function(){var b=u.value.value;return b===0?0:b===!0?"":b||""}),p=In(function(){return!Array.isArray(l.value)&&!Fu(l.value)}),y=E0(function(){if(this.N=Ur,p.value){var b=l.value;i.__v&&i.__v.__e&&i.__v.__e.nodeType===3&&(i.__v.__e.data=b)}}),d=t.__$u.d;return t.__$u.d=function(){y(),d.call(this)},[p,l]},[]),r=a[0],s=a[1];return r.value?s.peek():s.value}Fr.displayName="ReactiveTextNode";Object.defineProperties(t0.prototype,{constructor:{configurable:!0,value:Hu(v,null).constructor},type:{configurable:!0,value:Fr},props:{configurable:!0,get:function(){var e=this;return{data:{get value(){return e.value}}}}},__b:{configurable:!0,value:1}});Te("__b",function(e,t){if(xt(),Dn=void 0,typeof t.type=="string"){var n,u=t.props;for(var a in u)if(a!=="children"){var r=u[a];r instanceof t0&&(n||(t.__np=n={}),n[a]=r,u[a]=r.peek())}}e(t)});Te("__r",function(e,t){if(e(t),t.type!==v){xt();var n,u=t.__c;u&&(u.__$f&=-2,(n=u.__$u)===void 0&&(u.__$u=n=(function(a,r){var s;return E0(function(){s=this},{name:r}),s.c=a,s})((function(a){return function(){var r;tc&&((r=this.y)==null||r.call(this)),a.__$f|=1,a.setState({})}})(u),typeof t.type=="function"?t.type.displayName||t.type.name:""))),Dn=u,xt(n)}});Te("__e",function(e,t,n,u){xt(),Dn=void 0,e(t,n,u)});Te("diffed",function(e,t){xt(),Dn=void 0;var n;if(typeof t.type=="string"&&(n=t.__e)){var u=t.__np,a=t.props,r=n.U;if(r)for(var s in r){var i=r[s];i===void 0||u&&s in u||(i.d(),r[s]=void 0)}if(u){r||(r={},n.U=r);for(var c in u){var l=r[c],p=u[c];l===void 0?(l=nc(n,c,p,a),r[c]=l):l.o(p,a)}}}e(t)});function nc(e,t,n,u){var a=t in e&&e.ownerSVGElement===void 0,r=J(n);return{o:function(s,i){r.value=s,u=i},d:E0(function(){this.N=Ur;var s=r.value.value;u[t]!==s&&(u[t]=s,a?e[t]=s:s!=null&&(s!==!1||t[4]==="-")?e.setAttribute(t,s):e.removeAttribute(t))})}}Te("unmount",function(e,t){if(typeof t.type=="string"){var n=t.__e;if(n){var u=n.U;if(u){n.U=void 0;for(var a in u){var r=u[a];r&&r.d()}}}var s=t.__np;if(s){var i=t.props;for(var c in s)i[c]=s[c]}t.__np=void 0}else{var l=t.__c;if(l){l.__$f|=8;var p=l.__$u;p&&(l.__$u=void 0,p.d());var y=l.__$m;if(y){l.__$m=void 0;for(var d;d=y.pop();)d[Symbol.dispose]&&d[Symbol.dispose]()}}}e(t)});Te("__k",function(e){return Re(e)});Te("__h",function(e,t,n,u){u<3&&(t.__$f|=2),e(t,n,u)});ze.prototype.shouldComponentUpdate=function(e,t){if(this.__R)return!0;var n=this.__$u,u=n&&n.s!==void 0;for(var a in t)return!0;if(this.__f||typeof this.u=="boolean"&&this.u===!0){var r=2&this.__$f;if(!(u||r||4&this.__$f)||1&this.__$f)return!0}else if(!(u||4&this.__$f)||3&this.__$f)return!0;for(var s in e)if(s!=="__source"&&e[s]!==this.props[s])return!0;for(var i in this.props)if(!(i in e))return!0;return!1};function uc(e,t){return ke(function(){return J(e,t)},[])}var oc=function(e){queueMicrotask(function(){queueMicrotask(e)})};function ac(){ju(function(){for(var e;e=Br.shift();)Gr.call(e)})}function Ur(){Br.push(this)===1&&(L.requestAnimationFrame||oc)(ac)}var qr=e=>({getItem(t){try{return window[e].getItem(t)}catch{return null}},setItem:(t,n)=>window[e].setItem(t,n),removeItem:t=>window[e].removeItem(t)}),Hr={localStorage:new Ve(qr("localStorage")),sessionStorage:new Ve(qr("sessionStorage"))},je=(e,t="localStorage")=>Hr[t].load(e),Nt=(e,t,n="localStorage")=>Hr[n].save(e,t);function Qu(e,t,n){addEventListener("storage",u=>u.key===`okey101.${e}`&&t(),{signal:n})}function Ln(e,t,n="localStorage"){let u=J(je(e,n)??t),a=!1;return E0(()=>{let{value:r}=u;a||Nt(e,r,n)}),Qu(e,()=>{a=!0,u.value=je(e,n)??t,a=!1}),u}var Kr={colourR:["k\u0131rm\u0131z\u0131","red"],colourB:["mavi","blue"],colourY:["sar\u0131","yellow"],colourK:["siyah","black"],falseOkey:["sahte okey","false okey"],okey:["Okey","Okey"],indicator:["G\xF6sterge","Indicator"],stock:["Deste","Stock"],stockOf:["Deste: {n} ta\u015F","Stock: {n} {n|tile|tiles}"],pileOf:["At\u0131lan ta\u015Flar, {name}","Discards of {name}"],rack:["Istaka","Rack"],empty:["bo\u015F","empty"],playable:["i\u015Fler ta\u015F","playable"],owed:["yandan al\u0131nd\u0131","owed"],grip:["Peri b\xFCt\xFCn olarak ta\u015F\u0131","Move the whole meld"],melds:["Seri","Melds"],pairs:["\xC7ift","Pairs"],toOpen:["Baraj {n}","{n} to open"],tilesInHand:["Elindeki ta\u015F say\u0131s\u0131","Tiles in hand"],openedMelds:["A\xE7t\u0131 {n}","Opened {n}"],openedPairs:["{n} \xE7ift","{n} pairs"],fineCount:["{n} ceza","{n} {n|fine|fines}"],partner:["E\u015Fin","Partner"],offline:["Kopuk","Offline"],cutOff:["Kesinti","Cut off"],cutOffWhy:["Bir kesinti y\xFCz\xFCnden ba\u011Flant\u0131s\u0131 koptu. S\u0131ras\u0131 gelince oyun onu bekler.","An outage has cut them off. The game waits when it is their turn."],away:["Uzakta","Away"],botPlays:["Yerine bot oynuyor","A bot plays for them"],roundOf:["El {n}/{of}","Round {n}/{of}"],roundNumber:["{n}. el","Round {n}"],draw:["Ortadan \xE7ek","Draw from the stock"],take:["Soldaki ta\u015F\u0131 al","Take the tile on the left"],discard:["Ta\u015F\u0131 at","Discard the tile"],drawShort:["\xC7ek","Draw"],takeShort:["Al","Take"],discardShort:["Buraya at","Discard"],discardFined:["{n} ceza","Fined {n}"],discardRisks:["Risk {n}","Risks {n}"],finishShort:["Bitir","Finish"],sortMelds:["Seri Diz","Sort melds"],sortPairs:["\xC7ift Diz","Sort pairs"],openMelds:["Seri A\xE7","Lay melds"],openPairs:["\xC7ift A\xE7","Lay pairs"],collect:["Geri Topla","Collect"],giveBack:["Geri B\u0131rak","Give back"],layOffAll:["Ta\u015Flar\u0131 \u0130\u015Fle","Lay off all"],soundOn:["Sesi a\xE7","Turn sound on"],soundOff:["Sesi kapat","Turn sound off"],turnOf:["S\u0131ra: {name}","{name} is playing"],waitsFor:["Bekleniyor: {name}","Waiting for {name}"],waitsAtMost:["Oyun durdu: en \xE7ok {time}","Game paused for up to {time}"],yourTurn:["S\u0131ra sende","Your turn"],promptGet:["S\u0131ra sende: ta\u015F \xE7ek ya da soldakini al","Your turn: draw, or take the tile on your left"],promptDraw:["\u015Eimdi ortadan bir ta\u015F \xE7ek","Now draw from the stock"],promptPlay:["Elini a\xE7 ya da bir ta\u015F at","Open, or discard a tile"],promptLayOff:["\u0130\u015Fleyece\u011Fini i\u015Fle, sonra bir ta\u015F at","Lay off what you like, then discard"],promptOwed:["Ald\u0131\u011F\u0131n ta\u015F\u0131 ({tile}) kullan ya da geri b\u0131rak","Play the {tile}, or give it back"],promptStaged:["A\xE7\u0131l\u0131\u015F\u0131 tamamla ya da geri topla","Complete your opening, or collect"],promptStagedPoints:["{n} puan indirdin: tamamla ya da geri topla","{n} points laid: lay more, or collect"],promptStagedOwed:["Ald\u0131\u011F\u0131n ta\u015F ({tile}) a\xE7\u0131l\u0131\u015Fta olmal\u0131","Your opening must include the {tile}"],promptFinish:["Son ta\u015F\u0131n\u0131 at ve bitir!","Discard your last tile to finish!"],onlyLastTile:["G\xF6stergeye yaln\u0131zca son ta\u015F\u0131n\u0131 b\u0131rakabilirsin.","Only your last tile goes on the indicator."],onlyTakenGoesBack:["Oraya yaln\u0131zca yandan ald\u0131\u011F\u0131n ta\u015F geri b\u0131rak\u0131l\u0131r.","Only the tile that you took can go back there."],tileNeedsMeld:["Tek ta\u015F\u0131 bir perin \xFCst\xFCne b\u0131rak. Per indirmek i\xE7in peri alt\u0131ndaki \xE7ubuktan tut.","A single tile goes on a meld. To lay a meld, drag it by the bar under it."],discardOnRight:["Ta\u015F oraya konmaz. Atmak i\xE7in sa\u011F alttaki yerine b\u0131rak.","No tile goes there. To discard, put it on your pile at the lower right."],meldGoesOnBoard:["Per ya masan\u0131n ortas\u0131na indirilir ya da \u0131stakada ta\u015F\u0131n\u0131r.","A whole meld goes on the board, or elsewhere on your rack."],rackFirst:["Ta\u015F\u0131 \xF6nce \u0131stakana al.","Bring the tile to your rack first."],noMeld:["Bu ta\u015Flar per ya da \xE7ift de\u011Fil. Peri s\u0131rayla diz, iki yan\u0131nda bo\u015Fluk b\u0131rak.","Those tiles make no meld or pair. Put a meld in order, with a gap on each side."],willBeFined:["Bunun cezas\u0131 {n}: {offence}.","You will be fined {n} for {offence}."],discardTitle:["Bu ta\u015F ({tile}) at\u0131ls\u0131n m\u0131?","Discard the {tile}?"],discardAnyway:["Yine de at","Discard anyway"],collectTitle:["Ta\u015Flar geri toplans\u0131n m\u0131?","Collect your tiles?"],collectAnyway:["Yine de topla","Collect anyway"],stockIsLow:["Deste bitiyor: {n} ta\u015F kald\u0131.","The stock is nearly out: {n} {n|tile|tiles} left."],stockIsOut:["Deste bitti: bu, elin son turu.","The stock is out: this is the round's last turn."],timedOutTwice:["S\xFCren yine doldu. Bir daha dolarsa yerine bot oynar; d\xF6nmezsen oyunu terk etmi\u015F say\u0131l\u0131rs\u0131n.","Time ran out again. Once more, and a bot plays for you; stay away, and you count as a leaver."],nothingToLayOff:["\u015Eu an i\u015Flenecek ta\u015F yok.","There is nothing to lay off just now."],timedOut:["S\xFCren doldu; senin yerine oynand\u0131.","Your time ran out, so your turn was played for you."],playerLeft:["{name} masadan kalkt\u0131; yerine bot oynuyor.","{name} left, and a bot took the seat."],youAreFined:["{n} ceza yedin: {offence}.","You are fined {n} for {offence}."],isFined:["{name} {n} ceza yedi: {offence}.","{name} is fined {n} for {offence}."],okeyDiscard:["okey atma","discarding an okey"],playableDiscard:["i\u015Fler ta\u015F atma","discarding a playable tile"],swappableDiscard:["okey alan ta\u015F\u0131 atma","discarding a tile that frees an okey"],fedOpening:["att\u0131\u011F\u0131 ta\u015Fla el a\xE7t\u0131rma","a discard that was taken to open"],okeySwapped:["okey kapt\u0131rma","an okey that was swapped"],collecting:["geri toplama","collecting"],youAreAway:["Uzaktas\u0131n; yerine bot oynuyor.","You are away, and a bot is playing for you."],leaverIn:["{time} i\xE7inde kendin ta\u015F atmazsan oyunu terk etmi\u015F say\u0131l\u0131rs\u0131n.","Discard a tile yourself within {time}, or you count as a leaver."],backButWarned:["{time} i\xE7inde kendin ta\u015F at","Discard a tile within {time}"],comeBack:["Geri d\xF6nd\xFCm","I'm back"],outOfGame:["Art\u0131k bu oyunda de\u011Filsin.","You are no longer in this game."],watching:["\u0130zliyorsun.","You are watching."],scoreSheet:["Yazboz","Score sheet"],roundOver:["El bitti","The round is over"],gameOver:["Oyun bitti","Game over"],gameAborted:["Oyun sonu\xE7suz bitti","The game ended with no result"],gameCalledOff:["Oyun iptal oldu: bir oyuncu ba\u015Flarken kalkt\u0131","Called off: a player left as it began"],gameServerFault:["Kesinti ya da ar\u0131za: oyun cezas\u0131z bitti","Ended by an outage or fault, at no cost"],gameAbandoned:["Oyuncular gitti; oyun kapat\u0131ld\u0131","Closed, because its players had gone"],stockRanOut:["Ortada ta\u015F kalmad\u0131; kimse bitemedi.","The stock ran out, and nobody finished."],roundVoid:["D\xF6rd\xFC de \xE7ift a\xE7t\u0131; el bozuldu.","All four opened with pairs, so the round is void."],finishedBy:["{name} eli bitirdi.","{name} finished."],multiplied:["\xC7arpan \xD7{n}: {ways}.","Multiplier \xD7{n}: {ways}."],fromHand:["elden biti\u015F","straight from the hand"],withPairs:["\xE7iftten biti\u015F","with pairs"],okeyOut:["okey atarak biti\u015F","on an okey"],reckoning:["Hesap","How it adds up"],thisRound:["Bu el","Round"],total:["Toplam","Total"],teamTotal:["Tak\u0131m","Team"],score:["puan","points"],finisher:["bitirdi","for finishing"],finishersPartner:["e\u015Fi bitirdi","as the partner finished"],notOpened:["a\xE7amad\u0131","for not opening"],leftInHand:["elde kalan","left in hand"],multiplier:["\xE7arpan","multiplier"],pairsOpener:["\xE7ift a\xE7t\u0131","for opening with pairs"],okeysHeld:["elde {n} okey","for {n} {n|okey|okeys} in hand"],times:["{name} ({n} kez)","{name} ({n} times)"],fineFor:["{cause}","for {cause}"],fineErased:["{n} ceza silindi: {cause}","{n} erased, for {cause}"],voidScore:["el bozuldu","as the round is void"],allRounds:["T\xFCm eller","All rounds"],lowIsGood:["D\xFC\u015F\xFCk puan kazan\u0131r","Lowest wins"],wonBy:["Kazanan: {names}","Won by {names}"],tie:["Berabere","It's a tie"],ratingNow:["Puan\u0131n {rating} ({points})","Your rating: {rating} ({points})"],nextRound:["Sonraki el ({n})","Next round ({n})"],nextRoundIn:["Yeni el geliyor ({n})","Next round in {n} s"],playAgain:["Bir daha","Play again"],backToTable:["Masaya d\xF6n","Back to the table"],verified:["Taray\u0131c\u0131n da\u011F\u0131t\u0131m\u0131 do\u011Frulad\u0131","Your browser verified the deal"],verifiedHow:["Ta\u015Flar, sunucunun oyundan \xF6nce taahh\xFCt etti\u011Fi kar\u0131\u015Ft\u0131rmayla ayn\u0131 \xE7\u0131kt\u0131.","The tiles match the shuffle that the server committed to before the game."],allVerified:["Taray\u0131c\u0131n b\xFCt\xFCn da\u011F\u0131t\u0131mlar\u0131 ({n}) do\u011Frulad\u0131","Your browser verified every deal ({n})"],allMatch:["B\xFCt\xFCn da\u011F\u0131t\u0131mlar ({n}) oyunun taahh\xFCd\xFCne uyuyor","Every deal ({n}) matches the game's commitment"],notChecked:["Da\u011F\u0131t\u0131m burada denetlenmedi","The deal was not checked here"],notCheckedHow:["Bir eli, yaln\u0131zca Ba\u015Flat'a bas\u0131lan ve da\u011F\u0131t\u0131lan ta\u015Flar\u0131 g\xF6ren taray\u0131c\u0131 do\u011Frulayabilir.","Only the browser that pressed Start, and saw the hand as it was dealt, can verify a round."],notVerified:["Da\u011F\u0131t\u0131m do\u011Frulanamad\u0131!","The deal failed its check!"],wrongCommitment:["A\xE7\u0131klanan s\u0131r, oyun ba\u015F\u0131ndaki taahh\xFCde uymuyor.","The revealed secret does not match the commitment."],wrongStart:["Bu oyun, taray\u0131c\u0131n rastgele katk\u0131s\u0131n\u0131 a\xE7\u0131klamadan \xF6nce masan\u0131n g\xF6sterdiklerine uymuyor.","This game differs from what the table showed before your browser revealed its random bytes."],ownLeftOut:["Taray\u0131c\u0131n\u0131n rastgele katk\u0131s\u0131 bu oyunun kar\u0131\u015Ft\u0131rmas\u0131na kat\u0131lmad\u0131.","Your browser's random bytes did not count in this game's shuffle."],withheld:["Rastgele katk\u0131s\u0131 a\xE7\u0131klanmad\u0131\u011F\u0131 i\xE7in kar\u0131\u015Ft\u0131rmaya kat\u0131lmayanlar: {names}.","The random bytes of {names} were withheld from the shuffle."],failedAfterReveal:["Taray\u0131c\u0131n rastgele katk\u0131s\u0131n\u0131 a\xE7\u0131klad\u0131ktan sonra bir ba\u015Flatma denemesi ba\u015Far\u0131s\u0131z oldu.","A start failed after your browser had revealed its random bytes."],chosenDeal:["Sunucu, bu oyunda bir da\u011F\u0131t\u0131m\u0131n test modunda se\xE7ildi\u011Fini bildiriyor.","The server says that a deal of this game was chosen in test mode."],wrongShuffle:["A\xE7\u0131klanan ta\u015Flar kar\u0131\u015Ft\u0131rmaya uymuyor.","The revealed tiles are not those of the shuffle."],wrongTiles:["G\xF6rd\xFC\u011F\xFCn ta\u015Flar kar\u0131\u015Ft\u0131rmaya uymuyor.","The tiles that you saw are not those of the shuffle."],replay:["Tekrar izle","Replay"],stillRunning:["Bu oyun s\xFCr\xFCyor. Bitince tekrar\u0131 izlenebilir.","This game is still running. It can be replayed once it has ended."],playersOnly:["Bu oyunu yaln\u0131zca oyuncular\u0131 g\xF6rebilir.","Only its players can see this game."],dealt:["Ta\u015Flar da\u011F\u0131t\u0131ld\u0131","The tiles are dealt"],byClock:["{name} (s\xFCresi doldu)","{name} (timed out)"],byBot:["{name} (yerine bot)","{name} (by a bot)"],did_draw:["{name} ortadan \xE7ekti","{name} drew a tile"],did_take:["{name} yandan ald\u0131","{name} took the discard"],did_returnTile:["{name} ta\u015F\u0131 geri b\u0131rakt\u0131","{name} gave the tile back"],did_lay:["{name} per indirdi","{name} laid tiles"],did_collect:["{name} geri toplad\u0131","{name} collected"],did_add:["{name} {tile} i\u015Fledi","{name} laid off the {tile}"],did_swap:["{name} {tile} verip okeyi ald\u0131","{name} swapped the {tile} for an okey"],did_discard:["{name} {tile} att\u0131","{name} discarded the {tile}"],move:["Hamle","Move"],firstMove:["Ba\u015Fa d\xF6n","To the deal"],previousMove:["\xD6nceki hamle","Previous move"],nextMove:["Sonraki hamle","Next move"],lastMove:["Sona git","To the end"],playOn:["Oynat","Play"],pause:["Duraklat","Pause"],help:["Nas\u0131l oynan\u0131r?","How to play"],helpTurn:["S\u0131ran gelince ortadan \xE7ek ya da solundakinin att\u0131\u011F\u0131n\u0131 al. Sonra sa\u011F\u0131ndaki yere bir ta\u015F at.","On your turn, draw from the stock or take the discard on your left. End it by discarding on your right."],helpRack:["Ta\u015Flar\u0131 s\xFCr\xFCkle, ya da \xF6nce ta\u015Fa sonra gidece\u011Fi yere dokun. Perlerin aras\u0131nda bo\u015Fluk b\u0131rak.","Drag tiles, or tap a tile and then where it goes. On your rack, leave a gap between melds."],helpOpen:["Per, ayn\u0131 renkten s\u0131ral\u0131 ya da farkl\u0131 renklerden ayn\u0131 say\u0131l\u0131 en az \xFC\xE7 ta\u015Ft\u0131r. Perlerin ya da \xE7iftlerin baraj\u0131 bulunca elini a\xE7. Y\u0131ld\u0131zl\u0131 okey her ta\u015F\u0131n yerine ge\xE7er.","A meld is three or more tiles: a run in one colour, or one number in different colours. Open by laying melds, or pairs, that reach the figure on the board. The starred okey is wild."],helpMeld:["Bir peri alt\u0131ndaki \xE7ubuktan tutarak, ya da bir ta\u015F\u0131na bas\u0131l\u0131 tutarak, masaya indir veya \u0131stakada ta\u015F\u0131.","Drag a whole meld by the bar under it, or by a long press on one of its tiles: to the board, or along the rack."],helpLayOff:["A\xE7t\u0131ktan sonra ta\u015Flar\u0131n\u0131 masadaki perlere i\u015Fleyebilirsin. \u0130\u015Fler ta\u015F ya da okey atmak cezad\u0131r.","Once open, you can add tiles to any meld on the board. Discarding such a tile, or an okey, is fined."],helpFinish:["Son ta\u015F\u0131n\u0131 atan eli bitirir. Oyun sonunda puan\u0131 en d\xFC\u015F\xFCk olan kazan\u0131r.","Discard your last tile to finish the round. The lowest total wins the game."],keyArrows:["Istakada gezin","Move along the rack"],keyCarry:["Ta\u015F\u0131 ya da peri kayd\u0131r","Carry the tile or meld"],keyEnter:["Ta\u015F\u0131 se\xE7, b\u0131rak","Pick up, put down"],keyWholeMeld:["Peri b\xFCt\xFCn olarak se\xE7","Pick up the whole meld"],keyLayMeld:["Peri masaya indir","Lay that meld"],toMelds:["Masadaki perlere ge\xE7","Go to the board's melds"]};var Vr={loading:["Y\xFCkleniyor\u2026","Loading\u2026"],reconnecting:["Ba\u011Flant\u0131 koptu, yeniden ba\u011Flan\u0131l\u0131yor\u2026","Connection lost. Reconnecting\u2026"],tryAgain:["Tekrar dene","Try again"],toLobby:["Salona d\xF6n","Back to the lobby"],back:["Geri","Back"],close:["Kapat","Close"],cancel:["Vazge\xE7","Cancel"],more:["Daha fazla","Show more"],testMode:["TEST MODU: da\u011F\u0131t\u0131m ve puanlar se\xE7ilebilir","TEST MODE: deals and ratings can be chosen"],lobby:["Salon","Lobby"],player:["Oyuncu","Player"],guestNumber:["Misafir {n}","Guest {n}"],deletedPlayer:["Silinmi\u015F oyuncu","Deleted player"],bot:["Bot","Bot"],botLevel:["Bot seviyesi","Bot level"],easy:["Kolay","Easy"],normal:["Orta","Normal"],hard:["Zor","Hard"],slogan:["Masa haz\u0131r, \xE7aylar taze.","The table is set. The tea is hot."],subSlogan:["\xDCye olmadan 101 oyna. Her elin da\u011F\u0131t\u0131m\u0131n\u0131 taray\u0131c\u0131n do\u011Frular.","Play 101 Okey with no sign-up. Your browser verifies every deal."],playBots:["Botlarla Oyna","Play against bots"],quickPlay:["Hemen Oyna","Quick play"],createTable:["Oyun Kur","New table"],botsMayFill:["Hemen Oyna: {n} sn sonra bo\u015F yerlere bot otursun","In quick play, bots fill the table after {n} s"],youHaveASeat:["Bir masada yerin var.","You have a seat at a table."],youAreQueued:["Hemen Oyna s\u0131ras\u0131ndas\u0131n.","You are in the queue for quick play."],backToQueue:["S\u0131raya d\xF6n","Back to the queue"],gameIsBeginning:["Oyun ba\u015Fl\u0131yor\u2026","The game is beginning\u2026"],yourGameIsOn:["Oyunun s\xFCr\xFCyor.","Your game is running."],privateTableIsOpen:["Kalkt\u0131\u011F\u0131n \xF6zel masa h\xE2l\xE2 a\xE7\u0131k.","The private table that you left is still open."],lostRemoved:["Masa sahibi seni masadan \xE7\u0131kard\u0131.","The host removed you from the table."],lostNoStart:["Ba\u015Flat'a zaman\u0131nda basmad\u0131\u011F\u0131n i\xE7in yerini kaybettin.","You lost your seat, as you did not press Start in time."],lostIdle:["Masada uzun s\xFCre bir \u015Fey olmad\u0131\u011F\u0131 i\xE7in masa kapand\u0131.","Your table closed, as nothing happened there for too long."],lostAway:["\xC7ok uzun s\xFCre uzakta kald\u0131\u011F\u0131n i\xE7in oyunu terk etmi\u015F say\u0131ld\u0131n; yerine bot ge\xE7ti.","You were away for too long, so you count as having left the game, and a bot took your seat."],lostStudio:["D\xFCzenleyici seni masadan kald\u0131rd\u0131.","The organiser took your seat away."],lostNoPartner:["E\u015Fin gelmedi\u011Fi ya da ayr\u0131ld\u0131\u011F\u0131 i\xE7in s\u0131radan \xE7\u0131kt\u0131n.","You are out of the queue, as your partner left or did not come."],lostCancelled:["Senin i\xE7in ayr\u0131lan masa iptal edildi.","The table that was reserved for you was cancelled."],lostAdmission:["Salona giri\u015Fin geri al\u0131nd\u0131\u011F\u0131 i\xE7in yerini kaybettin.","You lost your seat, as your buy-in was withdrawn."],lostAbsent:["Ba\u011Flant\u0131n birka\xE7 dakika kopuk kald\u0131\u011F\u0131 i\xE7in s\u0131radan \xE7\u0131kt\u0131n.","You are out of the queue, as you were offline for a few minutes."],lostStartFailed:["Oyunun ba\u015Flat\u0131lamad\u0131\u011F\u0131 i\xE7in masa kapand\u0131.","Your table closed, as its game could not begin."],onlineCounts:["{online} \xE7evrimi\xE7i \xB7 {playing} oyunda","{online} online \xB7 {playing} playing"],withBuyIn:["Giri\u015Fli","Buy-in"],salon:["Salon","Salon"],salons:["Salonlar","Salons"],mainSalon:["Ana salon","Main salon"],salonCounts:["{players} oyuncu \xB7 {tables} masa","{players} {players|player|players} \xB7 {tables} {tables|table|tables}"],byOrganiser:["Davetli","By invitation"],tables:["Masalar","Tables"],allTables:["T\xFCm\xFC","All"],withFreeSeat:["Bo\u015F yeri olan","With a free seat"],withBotSeat:["Botlu","With a bot's seat"],noTables:["\u015Eu an b\xF6yle bir masa yok. \u0130lk masay\u0131 sen kur!","No such tables just now. Open the first one!"],waiting:["Oyuncu bekliyor","Waiting"],playing:["Oynan\u0131yor","Playing"],watch:["\u0130zle","Watch"],sit:["Otur","Sit"],takeOver:["Botun yerine ge\xE7","Replace a bot"],substituteNote:["Botun ta\u015Flar\u0131n\u0131 ve \u015Fimdiye kadarki ceza puan\u0131n\u0131 devral\u0131rs\u0131n.","You get the bot's tiles, and its score so far."],substituteRated:["Yenilgin say\u0131lmaz; puan\u0131n 3000'in \xFCst\xFCnde de\u011Filse galibiyetin say\u0131l\u0131r.","A loss will not count; a win will, unless you are rated above 3000."],takeSeatOf:["{name} yerine ge\xE7","Replace {name}"],openTable:["Masay\u0131 Kur","Open the table"],rounds:["El say\u0131s\u0131","Rounds"],roundCount:["{n} el","{n} {n|round|rounds}"],turnTime:["Hamle s\xFCresi","Time for a turn"],seconds:["{n} sn","{n} s"],solo:["Tekli","Solo"],partners:["E\u015Fli","Partners"],partnersNote:["Kar\u015F\u0131l\u0131kl\u0131 oturanlar e\u015Ftir","Opposite seats play together"],assisted:["Yard\u0131ml\u0131","Assisted"],unassisted:["Yard\u0131ms\u0131z","Unassisted"],assistedNote:["Puan\u0131 ve i\u015Fler ta\u015Flar\u0131 g\xF6sterir","Shows points and playable tiles"],collectFine:["Cezal\u0131","Collect fine"],collectFineNote:["Geri toplamak ceza yazar","Taking melds back is fined"],rated:["Puanl\u0131","Rated"],ratedNote:["Sonu\xE7, oyuncular\u0131n puan\u0131n\u0131 de\u011Fi\u015Ftirir","The result changes the players' ratings"],privateIsUnrated:["Bu salonda \xF6zel masalar puans\u0131zd\u0131r","Private tables are unrated in this salon"],locked:["salonda sabit","fixed by the salon"],houseRules:["Kahve kurallar\u0131","House rules"],spectators:["\u0130zleyici","Spectators"],spectatorsNote:["Ba\u015Fkalar\u0131 oyunu izleyebilir","Others may watch"],noSpectators:["\u0130zleyicisiz","No spectators"],private:["\xD6zel masa","Private"],privateNote:["Yaln\u0131zca davet ba\u011Flant\u0131s\u0131yla","By invitation link only"],escalation:["Katlama","Openings raise the threshold"],escalationNone:["Katlamas\u0131z","Never"],escalationFirst:["\u0130lk a\xE7\u0131l\u0131\u015Fa","The first"],escalationEvery:["Her a\xE7\u0131l\u0131\u015Fa","Every one"],escalating:["Katlamal\u0131","Escalating once"],escalatingAlways:["S\xFCrekli katlamal\u0131","Escalating"],chatFree:["Serbest","Free"],chatPhrases:["Haz\u0131r s\xF6zler","Set phrases"],chatOff:["Kapal\u0131","Off"],phrasesOnly:["Haz\u0131r s\xF6zlerle sohbet","Set phrases only"],noChat:["Sohbetsiz","No chat"],start:["Ba\u015Flat","Start"],joinTable:["Masaya Otur","Take a seat"],host:["Masa sahibi","Host"],ready:["Haz\u0131r","Ready"],notReady:["Haz\u0131r de\u011Fil","Not ready"],freeSeat:["Bo\u015F","Free"],heldSeat:["Ayr\u0131lm\u0131\u015F","Held"],addBot:["Bot ekle","Add a bot"],fillWithBots:["Botlarla doldur","Fill with bots"],remove:["Masadan \xE7\u0131kar","Remove from the table"],removeTitle:["{name} masadan \xE7\u0131kar\u0131ls\u0131n m\u0131?","Remove {name}?"],removeNote:["Bu masaya bir daha oturamaz.","They will not be able to sit at this table again."],heldFor:["{name} bekleniyor","Held for {name}"],team:["{name} tak\u0131m\u0131","Team {name}"],holdSeat:["Yer ay\u0131r","Hold a seat"],holdSeatNote:["Kar\u015F\u0131ndaki koltuk e\u015Fine kal\u0131r","Keeps the opposite one for your partner"],releaseSeat:["B\u0131rak","Release"],invite:["Davet et","Invite"],invitationLink:["Davet ba\u011Flant\u0131s\u0131","Invitation link"],invitationNote:["Bu ba\u011Flant\u0131y\u0131 a\xE7an, masana oturabilir.","Whoever opens this link can sit at your table."],anySeatNote:["Bu ba\u011Flant\u0131y\u0131 a\xE7an, ayr\u0131lmam\u0131\u015F herhangi bir yere oturur; rakibin de olabilir.","Whoever opens this link takes any seat that is not held, perhaps as your opponent."],invitePartner:["E\u015F davet et","Invite a partner"],partnerLinkNote:["Kar\u015F\u0131ndaki koltuk ayr\u0131ld\u0131. Bu ba\u011Flant\u0131y\u0131 a\xE7an, e\u015Fin olarak oraya oturur.","The seat opposite you is held. Whoever opens this link sits there, as your partner."],sitAsPartner:["{name} ile e\u015F ol","Be {name}'s partner"],linkIsOld:["Bu davetin s\xFCresi dolmu\u015F. Yeni bir ba\u011Flant\u0131 iste.","This invitation has lapsed. Ask for a new link."],partnersSeatGone:["Davet edildi\u011Fin koltuk art\u0131k bo\u015F de\u011Fil.","The seat that you were invited to is gone."],copy:["Kopyala","Copy"],copied:["Ba\u011Flant\u0131 kopyaland\u0131.","The link is copied."],waitingForPlayers:["{n} oyuncu bekleniyor","Waiting for {n} more {n|player|players}"],unrated:["Puans\u0131z","Unrated"],willBeRated:["Bu oyun puanl\u0131 olacak.","This game will be rated."],ratedForSeason:["Bu oyun puanl\u0131 olacak, sezona da say\u0131lacak.","This game will be rated, and count for the season."],unratedByRules:["Puans\u0131z: masa b\xF6yle kuruldu.","Unrated: the table was set up so."],unratedByBot:["Bu oyun puans\u0131z: masada bot var.","This game is unrated: a bot sits here."],unratedByLineUp:["Puans\u0131z: ayn\u0131 oyuncular son 24 saatte birlikte \xE7ok s\u0131k oynad\u0131.","Unrated: the same players have played together too often in the last 24 hours."],lookingForPlayers:["Oyuncu aran\u0131yor: s\u0131rada {n} ki\u015Fi var","Looking for players: {n} in the queue"],lookingForPair:["Ba\u015Fka bir \xE7ift bekleniyor: s\u0131rada {n} ki\u015Fi var","Waiting for another pair: {n} in the queue"],waitingForPartner:["{name} daveti kabul edince s\u0131raya gireceksiniz","Waiting for {name} to accept"],ratedIfMatched:["D\xF6rt oyuncu bulunursa oyun puanl\u0131 olur.","If four players are found, the game is rated."],seasonIfMatched:["D\xF6rt oyuncu bulunursa oyun puanl\u0131 olur, sezona da say\u0131l\u0131r.","If four players are found, the game is rated, and counts for the season."],willBeUnrated:["Bu oyun puans\u0131z olacak.","This game will be unrated."],isUnrated:["Bu oyun puans\u0131z.","This game is unrated."],matchBinds:["Masa bulununca oyun hemen ba\u015Flar.","It begins as soon as you are matched."],retryingStart:["Oyun ba\u015Flat\u0131lamad\u0131; yeniden deneniyor.","The game could not begin. The table is trying again."],ticketGone:["Art\u0131k bu s\u0131rada de\u011Filsin.","You are no longer in this queue."],leaveQueue:["S\u0131radan \xE7\u0131k","Leave the queue"],leaveQueueTitle:["S\u0131radan \xE7\u0131k\u0131yor musun?","Leave the queue?"],leaveQueueFirst:["Hemen Oyna s\u0131ras\u0131ndas\u0131n. Devam etmek i\xE7in s\u0131radan \xE7\u0131kmal\u0131s\u0131n.","You are in the queue for quick play. To go on, you must leave it."],queueInstead:["O masaya d\xF6n\xFClemiyor; ayn\u0131 kurallarla Hemen Oyna s\u0131ras\u0131ndas\u0131n.","That table has no seat for you, so you are in the queue for the same rules."],cancelStart:["Haz\u0131r de\u011Filim","I'm not ready"],newTableInstead:["O masaya d\xF6n\xFClemiyor; ayn\u0131 kurallarla yeni bir masadas\u0131n.","That table has no seat for you, so you are at a new one with the same rules."],waitingForStart:["Herkes Ba\u015Flat'a bas\u0131nca oyun ba\u015Flar","The game begins when all have pressed Start"],shuffling:["Ta\u015Flar kar\u0131l\u0131yor\u2026","Shuffling the tiles\u2026"],botsComeIn:["Olmazsa {n} sn sonra botlarla puans\u0131z oyun","Otherwise, an unrated game with bots in {n} s"],startUndone:["Ba\u011Flant\u0131n koptu. Tekrar Ba\u015Flat'a bas.","You were gone for a while. Press Start again."],startWithin:["Yerini kaybetmemek i\xE7in {n} sn i\xE7inde ba\u015Flat","Start within {n} s to keep your seat"],replayLast:["Son oyunu izle","Replay the last game"],tableGone:["Bu masa kapand\u0131 ya da art\u0131k orada yerin yok.","This table has closed, or you no longer have a seat at it."],leave:["Masadan kalk","Leave"],leaveTitle:["Masadan kalk\u0131yor musun?","Leave the table?"],leaveIsFree:["S\xFCren bir oyun yok; kalkman\u0131n bir bedeli olmaz.","No game is running, so leaving costs nothing."],leaveUnrated:["Bu oyun puans\u0131z; kalkman\u0131n bir bedeli olmaz.","This game is unrated, so leaving costs nothing."],leaveRated:["Bu oyun puanl\u0131. Kalkarsan {n} puan kaybedersin; oyun terk ve yenilgi say\u0131l\u0131r.","This game is rated. Leaving costs you {n} rating {n|point|points}, and counts as an abandoned game and a loss."],leaveBan:["Ayr\u0131ca {n} dakika boyunca hi\xE7bir masaya oturamazs\u0131n.","It also keeps you from all tables for {n} {n|minute|minutes}."],leaveFirst:["Bir masada oturuyorsun. Devam etmek i\xE7in oradan kalkmal\u0131s\u0131n.","You have a seat at a table. To go on, you must give it up."],finishGameFirst:["\xD6nce s\xFCren oyununu bitir ya da masadan kalk.","Finish or leave your running game first."],leaveToBot:["Yerine bot ge\xE7er ve bu oyuna d\xF6nemezsin.","A bot takes your seat, and you cannot return to this game."],leaveEndsGame:["Masadaki son oyuncu oldu\u011Fun i\xE7in oyun sonu\xE7suz biter.","As you are the last player, the game ends with no result."],chat:["Sohbet","Chat"],message:["Mesaj","Message"],send:["G\xF6nder","Send"],mute:["Sustur: {name}","Mute {name}"],unmute:["Susturmay\u0131 kald\u0131r: {name}","Unmute {name}"],lineHidden:["susturuldu","muted"],report:["\u015Eik\xE2yet et","Report"],reportTitle:["Bu mesaj \u015Fik\xE2yet edilsin mi?","Report this message?"],reported:["\u015Eik\xE2yetin y\xF6neticilere iletildi.","Your report went to the moderators."],hello:["Merhaba","Hello"],goodLuck:["Bol \u015Fans","Good luck"],wellPlayed:["Tebrikler","Well played"],thanks:["Te\u015Fekk\xFCrler","Thanks"],sorry:["Kusura bakma","Sorry"],hurryUp:["Seri l\xFCtfen","A little faster, please"],beRightBack:["Hemen geliyorum","Be right back"],goodGame:["G\xFCzel oyundu","Good game"],oneMore:["Bir daha?","One more?"],goodbye:["Ho\u015F\xE7a kal\u0131n","Goodbye"]};var Yr={account:["Hesap","Account"],name:["Ad","Name"],nameNotBlank:["Ad yaln\u0131zca bo\u015Fluklardan olu\u015Famaz.","A name cannot be spaces alone."],password:["\u015Eifre","Password"],show:["G\xF6ster","Show"],hide:["Gizle","Hide"],register:["Kay\u0131t ol","Register"],registerNote:["Puan\u0131n seninle kal\u0131r, her cihazdan girebilirsin. \u015Eifren en az 8 karakter olsun.","Keep your rating, and play on any device. Use a password of 8 or more characters."],registered:["Kayd\u0131n tamam.","You are registered."],registerSuggestion:["Art\u0131k bir puan\u0131n var. Kaybetmemek ve her cihazdan oynamak i\xE7in kay\u0131t ol.","You have a rating now. Register to keep it safe, and to play on any device."],signIn:["Giri\u015F yap","Sign in"],noAccountYet:["Hesab\u0131n yok mu?","No account yet?"],forgotPassword:["\u015Eifreni mi unuttun?","Forgot your password?"],resetNote:["Oyunun destek ekibinden bir s\u0131f\u0131rlama kodu iste. Kodu ve en az 8 karakterlik yeni \u015Fifreni buraya yaz. \xD6b\xFCr cihazlardaki oturumlar\u0131n kapan\u0131r.","Ask the game's support for a reset code. Enter it here, with a new password of 8 or more characters. Your other devices are signed out."],resetCode:["S\u0131f\u0131rlama kodu","Reset code"],setPassword:["\u015Eifreyi kaydet ve giri\u015F yap","Set the password and sign in"],backToSignIn:["Giri\u015Fe d\xF6n","Back to signing in"],wrongResetCode:["Bu kod yanl\u0131\u015F, kullan\u0131lm\u0131\u015F ya da s\xFCresi dolmu\u015F. Az \xF6nce kulland\u0131ysan yeni \u015Fifrenle giri\u015F yap.","That code is wrong, used or expired. If you have just used it, sign in with your new password."],wrongPassword:["\u015Eifre yanl\u0131\u015F.","The password is wrong."],loseGuestTitle:["Misafir hesab\u0131n kaybolacak","Your guest account will be lost"],loseGuest:["Giri\u015F yaparsan {name} adl\u0131 misafire, puan\u0131na, oyunlar\u0131na ve arkada\u015Flar\u0131na bir daha ula\u015Famazs\u0131n. Saklamak i\xE7in \xF6nce kay\u0131t ol.","Once you sign in, you cannot get back to {name}, nor to that guest's rating, games and friends. To keep them, register first."],signInAnyway:["Yine de giri\u015F yap","Sign in anyway"],signInEnded:["Oturumun sona erdi; \u015Fimdi yeni bir misafirsin.","Your sign-in has ended, and you are now a new guest."],changeName:["Ad\u0131n\u0131 de\u011Fi\u015Ftir","Change your name"],guestNameNote:["Puan\u0131n ve oyunlar\u0131n seninle kal\u0131r.","Your rating and games stay yours."],nameNote:["Bundan sonra yeni ad\u0131nla giri\u015F yapars\u0131n.","From then on, you sign in with the new name."],nameChanged:["Ad\u0131n de\u011Fi\u015Fti.","Your name is changed."],nameIsStudios:["Ad\u0131n\u0131 oyunun kendi uygulamas\u0131ndan de\u011Fi\u015Ftir.","Change your name in the game's own app."],changePassword:["\u015Eifreni de\u011Fi\u015Ftir","Change your password"],passwordNote:["En az 8 karakter. \xD6b\xFCr cihazlardaki oturumlar\u0131n kapan\u0131r.","Use 8 or more characters. Your other devices are signed out."],oldPassword:["\u015Eimdiki \u015Fifre","Current password"],newPassword:["Yeni \u015Fifre","New password"],passwordChanged:["\u015Eifren de\u011Fi\u015Fti.","Your password is changed."],signIns:["Oturumlar","Sign-ins"],thisDevice:["Bu cihaz","This device"],unknownDevice:["Ads\u0131z cihaz","Unnamed device"],endSignIn:["Oturumu kapat","End"],signOut:["\xC7\u0131k\u0131\u015F yap","Sign out"],deleteAccount:["Hesab\u0131 sil","Delete the account"],deleteNote:["Ad\u0131n, \u015Fifren ve mesajlar\u0131n silinir; s\u0131ralamadan \xE7\u0131kars\u0131n. Bu geri al\u0131namaz. Cezan ya da hakk\u0131nda yeni bir \u015Fik\xE2yet varsa hesap hemen kapan\u0131r, daha sonra silinir.","Your name, password and messages are erased, and you leave the leaderboard. This cannot be undone. If you are banned, muted or recently reported, the account is closed now and erased later."],guestHasNoPassword:["Misafirsen \u015Fifreyi bo\u015F b\u0131rak.","If you are a guest, leave the password empty."],accountClosed:["Hesab\u0131n kapat\u0131ld\u0131. Silinece\u011Fi tarih: {date}.","Your account is closed, and will be erased on {date}."],reopenBySignIn:["O zamana kadar giri\u015F yaparsan hesab\u0131n\u0131 geri al\u0131rs\u0131n.","If you sign in before then, you get it back."],reopenAfterBan:["Ancak yasa\u011F\u0131n daha \xF6nce biterse giri\u015F yap\u0131p hesab\u0131n\u0131 geri alabilirsin.","You can sign in to get it back only if your ban ends before then."],closedForGuest:["Misafirler yeniden giri\u015F yapamad\u0131\u011F\u0131 i\xE7in hesab\u0131 geri alamazs\u0131n.","A guest cannot sign in again, so you cannot get it back."],friends:["Arkada\u015Flar","Friends"],myFriends:["Arkada\u015Flar\u0131m","My friends"],noFriends:["Hen\xFCz arkada\u015F\u0131n yok. Birini ad\u0131yla ara ya da masada ad\u0131na dokun.","No friends yet. Find someone by name, or tap their name at a table."],friendRequests:["\u0130stekler","Requests"],findPlayer:["Oyuncu bul","Find a player"],findPlayerNote:["Ad\u0131n\u0131 tam yaz. Ba\u015Fkalar\u0131 seni {name} ad\u0131yla bulur.","Type their whole name. Others find you as {name}."],find:["Ara","Find"],nobodyFound:["Bu adda ba\u015Fka bir oyuncu yok.","No other player has that name."],addFriend:["Arkada\u015F ekle","Add as a friend"],takeRequestBack:["\u0130ste\u011Fi geri al","Cancel the request"],accept:["Kabul et","Accept"],decline:["Reddet","Decline"],unfriend:["Arkada\u015Fl\u0131ktan \xE7\u0131kar","Remove from friends"],unfriendNote:["{name} ile art\u0131k arkada\u015F olmayacaks\u0131n\u0131z.","You and {name} will no longer be friends."],asksToBeFriend:["{name} seninle arkada\u015F olmak istiyor.","{name} asks to be your friend."],isNowFriend:["{name} art\u0131k arkada\u015F\u0131n.","{name} is now your friend."],invisible:["\xC7evrimd\u0131\u015F\u0131 g\xF6r\xFCn","Appear offline"],isOnline:["\xC7evrimi\xE7i","Online"],isWaiting:["Masada bekliyor","Waiting at a table"],isPlaying:["Oyunda","Playing"],friendWasRemoved:["Bu masadan \xE7\u0131kar\u0131ld\u0131\u011F\u0131 i\xE7in davet edilemez.","They were removed from this table, so they cannot be invited."],isOffline:["\xC7evrimd\u0131\u015F\u0131","Offline"],inviteToTable:["Masaya \xE7a\u011F\u0131r","Invite to a table"],queueAsPartners:["E\u015Fli Hemen Oyna","Quick play as partners"],invitation:["Davet","Invitation"],invitesYou:["{name} seni masas\u0131na \xE7a\u011F\u0131r\u0131yor.","{name} invites you to their table."],invitesAsPartner:["{name} seni e\u015Fi olmaya \xE7a\u011F\u0131r\u0131yor.","{name} invites you to be their partner."],declined:["{name} davetini reddetti.","{name} declined your invitation."],inviteTitle:["Davet et: {name}","Invite {name}"],whichSide:["Bu masa e\u015Fli. Arkada\u015F\u0131n hangi tarafta oynas\u0131n?","This is a partners table. On which side should they play?"],oneSideLeft:["Bu masa e\u015Fli ve yaln\u0131zca bir tarafta yer var.","This is a partners table, and only one side has a seat."],asPartner:["E\u015Fim olsun","As my partner"],asOpponent:["Rakibim olsun","As an opponent"],aboutPlayer:["Se\xE7enekler: {name}","Options for {name}"],block:["Engelle","Block"],blockTitle:["{name} engellensin mi?","Block {name}?"],blockNote:["Ondan mesaj, istek ve davet almazs\u0131n; kurdu\u011Fun masalar\u0131 g\xF6remez. Engeli bu men\xFCden ya da Arkada\u015Flar sayfas\u0131ndan kald\u0131rabilirsin.","You get no chat, request or invitation from them, and they cannot see the tables that you host. You can undo this in their menu, or under Friends."],blocked:["{name} engellendi.","{name} is blocked."],blockedPlayers:["Engellenenler","Blocked players"],unblock:["Engeli kald\u0131r","Unblock"],reportName:["Uygunsuz ad","Their name"],reportCheating:["Hile","Cheating"],comment:["A\xE7\u0131klama (iste\u011Fe ba\u011Fl\u0131)","Comment (optional)"],myGames:["Oyunlar\u0131m","My games"],noGames:["Hen\xFCz oyun oynamad\u0131n.","You have played no game yet."],yourPlace:["{n}. oldun","Place {n}"],youLeft:["Oyundan ayr\u0131ld\u0131n","You left"],noResult:["Sonu\xE7suz","No result"],profile:["Profil","Profile"],myProfile:["Profilim","My profile"],leaderboard:["S\u0131ralama","Leaderboard"],allTime:["Genel","All time"],season:["Sezon","Season"],seasonPoints:["Puan","Points"],seasonNote:["Sezona, salonun kendi kurallar\u0131yla oynanan puanl\u0131 Hemen Oyna oyunlar\u0131 say\u0131l\u0131r.","A season counts rated games of quick play at the salon's own rules."],top:["En iyiler","Top"],aroundMe:["\xC7evremdekiler","Around me"],previousPage:["\xD6nceki sayfa","Previous page"],nextPage:["Sonraki sayfa","Next page"],rating:["Puan","Rating"],rank:["S\u0131ra","Rank"],games:["Oyun","Games"],wins:["Galibiyet","Wins"],losses:["Yenilgi","Losses"],abandoned:["Terk","Abandoned"],winRate:["Kazanma","Win rate"],ratingHistory:["Puan ge\xE7mi\u015Fi","Rating history"],chartOf:["Puan grafi\u011Fi: ba\u015Fta {from}, \u015Fimdi {to}","Rating chart, from {from} to {to}"],noRatedGames:["Hen\xFCz puanl\u0131 oyun yok. D\xF6rt ki\u015Fiyle, botsuz ba\u015Flayan oyunlar puanl\u0131d\u0131r.","No rated games yet. A rated game starts with four people and no bot."],win:["Galibiyet","Win"],loss:["Yenilgi","Loss"],tied:["Beraberlik","Tie"],adjusted:["D\xFCzeltme","Correction"],voided:["Oyun iptal edildi","Game voided"],waived:["Say\u0131lmad\u0131","Not counted"],waivedWhy:["Botun yerine ge\xE7enin yenilgisi, 3000 puan\u0131n \xFCst\xFCndeyse galibiyeti de say\u0131lmaz. Uzaktayken ya da ta\u015Flar\u0131n \xE7o\u011Funu bot veya sunucu atm\u0131\u015Fken kazan\u0131lan oyun da say\u0131lmaz.","A substitute's loss does not count, nor their win above a rating of 3000, nor a win while away or with most discards made by a bot or the clock."],waivedSubstitute:["Botun yerine ge\xE7enin yenilgisi, 3000 puan\u0131n \xFCst\xFCndeyse galibiyeti de say\u0131lmaz.","A substitute's loss does not count, nor their win above a rating of 3000."],waivedAway:["Uzaktayken kazan\u0131lan oyun say\u0131lmaz.","A win does not count while you are away."],waivedUnattended:["Ta\u015Flar\u0131n\u0131n \xE7o\u011Funu bot ya da s\xFCren doldu\u011Fu i\xE7in sunucu att\u0131; bu y\xFCzden galibiyet puan getirmez.","A bot or the clock made most of your discards, so a win brings you no rating."],leftGame:["Oyunu terk etti","Left the game"],struck:["Galibiyet s\u0131n\u0131r\u0131: silindi","Struck by the cap on wins"]};var rc={...Vr,...Yr,...Kr},sc=navigator.languages.map(e=>e.slice(0,2)).find(e=>e==="tr"||e==="en"),Wr=Ln("language",null),d0=()=>Wr.value??sc??"en";function zr(){Wr.value=d0()==="tr"?"en":"tr"}E0(()=>{document.documentElement.lang=d0()});function s0([e,t],n={}){return(d0()==="tr"?e:t).replace(/\{(\w+)(?:\|([^|}]*)\|([^}]*))?\}/g,(a,r,s,i="")=>{let c=String(n[r]??"");return s===void 0?c:c==="1"?s:i})}var f=(e,t)=>s0(rc[e],t);var ee=e=>e>0?`+${e}`:String(e).replace("-","\u2212"),h0=e=>e>0?String(e):ee(e),$r=e=>e.toLocaleString(d0(),{style:"percent"});function Xe(){let e=d0()==="tr"?"English":"T\xFCrk\xE7e";return o("button",{type:"button",class:"round","aria-label":e,title:e,onClick:zr,children:d0()==="tr"?"EN":"TR"})}var ic=4500,lc=60,Ju=J(void 0),jr;function Qe(e,t=!1){Ju.value={text:e,bad:t},clearTimeout(jr),jr=setTimeout(eo,Math.max(ic,lc*e.length))}function eo(){Ju.value=void 0}var Zu=class extends Error{};async function Cn(e){try{return await e(),!0}catch(t){return t instanceof Zu||Qe(J0.explain(t),!0),!1}}function Xr({offline:e}){let t=b0(null),n=Ju.value;return R0(()=>{t.current?.togglePopover?.(!1),t.current?.togglePopover?.(!0)},[n]),o("div",{class:"notices",popover:"manual",role:"alert",ref:t,children:[e&&o("p",{class:"notice offline",children:f("reconnecting")}),n&&o("p",{class:n.bad?"notice bad":"notice",children:n.text})]})}var Ot=J(new Map),Mn=new Set,Qr=[];async function cc(){let e=Qr.splice(0);try{let t=await J0.players(e);Ot.value=new Map([...Ot.value,...e.map(n=>[n,t.get(n)?.name??null])])}catch{for(let t of e)Mn.delete(t)}}function F0(e){let t=J0.own();if(e===t?.id)return t.name;Mn.has(e)||(Mn.add(e),Qr.push(e)===1&&queueMicrotask(cc));let n=Ot.value.get(e);return n===null?f("deletedPlayer"):n??"\u2026"}var to=({playerId:e,name:t})=>t||F0(e);function Zr(){Mn.clear(),Ot.value=new Map(Ot.value)}function wt({title:e,onClose:t,kind:n,children:u,footer:a}){let r=b0(null);return G0(()=>{let i=r.current;return i?.showModal(),(i?.querySelector("[autofocus]:enabled")??i)?.focus(),()=>i?.close()},[]),o("dialog",{ref:r,class:n,tabIndex:-1,"aria-label":e,onCancel:i=>i.target===r.current&&t(),children:[o("header",{children:[o("h2",{children:e}),o(M0,{icon:"close",label:f("close"),onClick:t})]}),o("div",{class:"content",children:u}),a&&o("footer",{children:a})]})}var kh=document.title;function m0(e,t){let[n,u]=P({});return R0(()=>{let a=!0;return e().then(r=>a&&u({value:r}),r=>a&&u({error:r})),()=>{a=!1}},t),n}function Jr(e,t){let{value:n,error:u}=m0(()=>e(""),t),[a,r]=P([]);if(!n)return{error:u};let s=a[0]===n?a:[n],i=s.at(-1)?.nextPageToken;return{pages:s,more:i?async()=>r([...s,await e(i)]):void 0}}function Gn(){let[e,t]=P(!1);return[e,n=>(t(!0),eo(),Cn(n).finally(()=>t(!1)))]}function es(e,t){let n=()=>e&&t.isKnown?Math.max(0,Math.ceil(t.msUntil(e)/1e3)):void 0,[,u]=P(n);return R0(()=>{if(!e)return;let a=setInterval(()=>u(n()),200);return()=>clearInterval(a)},[e,t]),n()}function Ze({run:e,disabled:t,...n}){let[u,a]=Gn();return o("button",{type:"button",disabled:u||t,onClick:()=>a(e),...n})}function ts({more:e}){return e?o(Ze,{class:"more",run:e,children:f("more")}):null}var dc={TOKEN_INVALID:["Bu anahtar ge\xE7ersiz ya da iptal edilmi\u015F.","That key is wrong, or was revoked."],ROLE_TOO_LOW:["Anahtar\u0131n\u0131z\u0131n rol\xFC buna izin vermiyor.","Your key's role does not allow that."],PLAYER_NOT_FOUND:["B\xF6yle bir oyuncu yok, ya da silinmi\u015F.","There is no such player, or they were deleted."],GAME_NOT_FOUND:["B\xF6yle bir oyun yok, ya da art\u0131k saklanm\u0131yor.","There is no such game, or it is no longer kept."],REPORT_NOT_FOUND:["B\xF6yle bir \u015Fik\xE2yet yok, ya da art\u0131k saklanm\u0131yor.","There is no such report, or it is no longer kept."],REPORT_CLAIMED:["Bu \u015Fik\xE2yeti {owner} \xFCstlenmi\u015F. \xD6nce devral\u0131n.","{owner} has claimed this report. Take it over first."],REPORT_RESOLVED:["Bu \u015Fik\xE2yeti {owner} zaten sonu\xE7land\u0131rm\u0131\u015F.","{owner} has already resolved this report."],KEY_NAME_TAKEN:["Bu ad ya da benzeri ba\u015Fka bir anahtarda var.","Another key has that name, or one like it."],NAME_TAKEN:["Bu ad ya da benzeri ba\u015Fka bir oyuncuda var.","Another player has that name, or one like it."],NAME_NOT_ALLOWED:["Bu adda yasakl\u0131 bir s\xF6zc\xFCk var.","That name has a blocked word."],GAME_RUNNING:["Oyun hen\xFCz bitmedi. Ta\u015Flar ancak oyun bitince g\xF6r\xFCl\xFCr.","The game has not ended. Its tiles are shown only after the end."],GAME_OVER:["Bu oyun zaten bitmi\u015F.","That game has already ended."],RECORD_EXPIRED:["Bu oyunun hamleleri art\u0131k saklanm\u0131yor.","This game's moves are no longer kept."],RECORD_DAMAGED:["Bu oyunun hamle kayd\u0131 bozulmu\u015F.","The record of this game's moves is damaged."],ADMISSION_USED:["Bu bahis bir oyunda kullan\u0131lm\u0131\u015F.","A game has already used that stake."],TABLE_NOT_WAITING:["Oyuncunun oyunu ba\u015Flam\u0131\u015F.","The player's game has begun."],TOO_MANY_GAMES:["Bu d\xF6nemde {limit} oyundan fazlas\u0131 var. Daha k\u0131sa bir d\xF6nem se\xE7in.","That period has more than {limit} games. Choose a shorter one."],TOO_MANY_SALONS:["En \xE7ok {limit} salon a\xE7\u0131labilir.","There can be at most {limit} salons."],SALON_FROM_SETTINGS:["Bu kimlik, sunucu ayarlar\u0131ndaki bir salona ait.","A salon in the server's settings has that id."],SIGN_IN_DISABLED:["Bu sunucuda \u015Fifreyle giri\u015F kapal\u0131.","Passwords are turned off on this server."],INVALID_FIELD:["\u201C{field}\u201D alan\u0131 ge\xE7erli de\u011Fil. Sunucunun yan\u0131t\u0131: {message}","A value is not valid: {message}"]},mc=["Sunucu yan\u0131t vermedi. Tekrar deneyin; ayn\u0131 i\u015Flem iki kez yap\u0131lmaz.","The server did not answer. Try again: nothing is done twice."],pc=["Bu yap\u0131lamad\u0131. Sunucunun yan\u0131t\u0131: {message}","That failed: {message}"],At=class extends Error{};function Je(e){if(e instanceof At)return e.message;if(e instanceof u0)return s0(mc);let t=e instanceof r0?e:void 0,n=e instanceof Error?e.message:String(e);return s0(t?.reason&&dc[t.reason]||pc,{...t?.figures,message:n})}var ns=()=>location.hash.replace(/^#\/?/,"").split("/").map(e=>new URLSearchParams(`part=${e}`).get("part")??""),It=J(ns());addEventListener("hashchange",()=>{It.value=ns(),scrollTo(0,0)});var C=(...e)=>`#/${e.map(t=>encodeURIComponent(String(t))).join("/")}`;var us={games:["Oyunlar","Games"],game:["Oyun","Game"],gameId:["Oyun kimli\u011Fi","Game id"],openGame:["Oyunu a\xE7","Open the game"],onlyRunning:["Yaln\u0131zca s\xFCrenler","Only running games"],running:["S\xFCr\xFCyor","Running"],began:["Ba\u015Flang\u0131\xE7","Began"],ended:["Biti\u015F","Ended"],place:["S\u0131ra","Place"],placed:["{n}. s\u0131ra","Place {n}"],penalty:["Ceza","Penalty"],leftIt:["Terk etti","Left"],void:["\u0130ptal edildi","Void"],substitute:["Yerine oturan","Substitute"],dropped:["Oyundan d\xFC\u015Ft\xFC: {time}","Dropped out on {time}"],droppedLosing:["Kaybederken d\xFC\u015Ft\xFC: {time}","Dropped out while losing, on {time}"],discardsTaken:["Att\u0131\u011F\u0131 ta\u015Flar\u0131 alan","Their discards taken by"],whoTook:["Kim kimin ta\u015F\u0131n\u0131 ald\u0131","Who took whose discards"],whoTookNote:["Al\u0131nan ta\u015Flar / at\u0131lan ta\u015Flar. Botlar, at\u0131lan on ta\u015Ftan yakla\u015F\u0131k birini al\u0131r.","Tiles taken / tiles discarded. Bots take about one discard in ten."],tookFrom:["{giver} att\u0131, {taker} ald\u0131","{taker} took from {giver}"],noneTaken:["Bu elde hen\xFCz kimse yandan ta\u015F almad\u0131.","Nobody has taken a discard yet in this round."],endGame:["Oyunu bitir","End game"],endGameNote:["Oyun sonu\xE7suz biter. Oyunda kalanlar\u0131n bahisleri iade edilir.","The game ends with no result. Those who are still in it get their stakes back."],voidGame:["Oyunu iptal et","Void game"],voidGameNote:["Oyunun puanlara ve sezona etkisi geri al\u0131n\u0131r. Bahisler oldu\u011Fu gibi kal\u0131r.","All that the game did to ratings and the season is taken back. Its stakes stay as they were settled."],voidGames:["Oyunlar\u0131n\u0131 iptal et","Void games"],voidGamesNote:["Bu d\xF6nemde biten b\xFCt\xFCn oyunlar\u0131 iptal edilir. Herkes kaybetti\u011Fi puan\u0131 geri al\u0131r, kazand\u0131\u011F\u0131n\u0131 geri verir.","All their games that ended in this period are voided. Everyone gets back the points that they lost in them, and gives back those that they won."],firstDay:["\u0130lk g\xFCn","First day"],lastDay:["Son g\xFCn (bo\u015Fsa bug\xFCn)","Last day (today if empty)"],voidCount:["{n} oyun iptal edilecek.","{n} {n|game|games} will be voided."],voidStakes:["Bunlar\u0131n {n} tanesi bahisliydi; bahisler oldu\u011Fu gibi kal\u0131r.","{n} of them had stakes, which stay as they were settled."],seasons:["Sezonlar","Seasons"],seasonsNote:["\u0130\u015Faretli bir oyuncuya \xF6d\xFCl vermeden \xF6nce kan\u0131tlar\u0131na bak\u0131n.","Look at a marked player's evidence before you give them a prize."],suspected:["\u015E\xFCpheli","Under suspicion"],suspicions:["\u015E\xFCpheliler","Suspicions"],suspicionsNote:["Son 30 g\xFCn\xFCn oyunlar\u0131na g\xF6re, en \u015F\xFCpheliden ba\u015Flayarak. Bunlar kesin kan\u0131t de\u011Fildir ve kimse kendili\u011Finden cezaland\u0131r\u0131lmaz. Karar vermeden \xF6nce birka\xE7 oyunu izleyin.","From the games of the last 30 days, most suspicious first. This is no proof, and nobody is punished automatically. Watch a few of the games before you decide."],nobodySuspected:["\u015Eu anda \u015F\xFCpheli kimse yok.","Nobody is under suspicion."],evidence:["Hile belirtileri","Evidence of cheating"],noEvidence:["Son 30 g\xFCn\xFCn oyunlar\u0131nda ola\u011Fan d\u0131\u015F\u0131 bir \u015Fey yok.","Nothing stands out in their games of the last 30 days."],scoreListed:["\u015E\xFCpheli: {n}","Suspicious: {n}"],scoreLow:["Zay\u0131f belirti: {n}","Weak signs: {n}"],helpers:["Yard\u0131m etti\u011Fi d\xFC\u015F\xFCn\xFClenler:","Seem to help:"],examples:["\xD6rnek oyunlar:","Example games:"],nAccounts:["{n} hesap","{n} accounts"],frequentMeetings:["{name}, {total} oyunda {others} ile toplam {count} kez kar\u015F\u0131la\u015Ft\u0131. Rastlant\u0131yla bu say\u0131 yakla\u015F\u0131k {expected} olurdu.","In {total} games, {name} met {others} {count} times in all. By chance it would be about {expected}."],oneWayResults:["Puanlar ya da bahisler tek y\xF6ne ak\u0131yor: {name}, {others} ile oynad\u0131\u011F\u0131 {total} oyunun {count} tanesini \xF6nde bitirdi. \xC7ok daha iyi bir oyuncu i\xE7in bu say\u0131 yakla\u015F\u0131k {expected} olurdu.","Points or stakes flow one way: {name} finished ahead of {others} in {count} of {total} games. A far better player would do so in about {expected}."],feeding:["{others}, i\u015Fe yarar ta\u015Flar at\u0131yor: {name}, att\u0131\u011F\u0131 {total} ta\u015F\u0131n {count} tanesini ald\u0131. Ola\u011Fan say\u0131 yakla\u015F\u0131k {expected}.","{others} keeps discarding usable tiles: {name} took {count} of {total}. About {expected} is usual."],newAccountsLose:["Yeni hesaplar hep ayn\u0131 ki\u015Fiye kaybediyor: {name}, ba\u015Fkas\u0131yla pek oynamayan {others} kar\u015F\u0131s\u0131nda {total} oyunun {count} tanesini \xF6nde bitirdi.","New accounts lose to one winner: {name} finished ahead of {others} in {count} of {total} games. They play with hardly anyone else."],jointDropouts:["{name} ile {others}, {total} ortak oyunun {count} tanesinde kaybederken birlikte oyundan d\xFC\u015Ft\xFC.","{name} and {others} dropped out together while losing, in {count} of their {total} games."],sharedAddress:["{name} ile {others} ayn\u0131 a\u011F adresinden oynad\u0131. Bu adresi toplam {total} hesap kulland\u0131.","{name} played from the same network address as {others}. In all, {total} accounts have used it."],dismissSuspicion:["\u015E\xFCpheyi kald\u0131r","Dismiss suspicion"],dismissSuspicionNote:["Oyuncu ve grubu listeden \xE7\u0131kar. Bundan sonra yaln\u0131zca yeni oyunlar\u0131 de\u011Ferlendirilir.","The player and their group leave the list. From now on, only their new games count as evidence."]};var os={figures:["\u0130statistikler","Figures"],figuresNote:["Aktif oyuncu, o g\xFCn biten bir oyunda oturmu\u015F oyuncudur. Bir g\xFCn\xFCn de\u011Ferleri i\xE7in grafi\u011Fe dokunun. Salon se\xE7imi yaln\u0131zca oyunlar\u0131 ve beklemeleri s\xFCzer.","An active player sat in a game that ended on that day. Point at a chart for one day's values. The choice of salon filters only games and waits."],period:["D\xF6nem","Period"],nDays:["{n} g\xFCn","{n} days"],allSalons:["B\xFCt\xFCn salonlar","All salons"],downloadCsv:["CSV indir","Download CSV"],todaySoFar:["Bug\xFCn (\u015Fu ana kadar)","Today so far"],playersByDay:["Aktif ve yeni oyuncular","Active and new players"],activePlayers:["Aktif","Active"],newPlayers:["Yeni","New"],retention:["Elde tutma: o g\xFCn\xFCn yeni oyuncular\u0131ndan sonra oynayanlar","Retention: the day's new players who played later"],activeAfterOneDay:["1. g\xFCn","Day 1"],activeAfterSevenDays:["7. g\xFCn","Day 7"],activeAfterThirtyDays:["30. g\xFCn","Day 30"],gamesBySalon:["Salona g\xF6re oyunlar","Games by salon"],gamesByKind:["T\xFCre g\xF6re oyunlar","Games by kind"],quickPlayGames:["Hemen Oyna","Quick play"],publicTableGames:["A\xE7\u0131k masa","Public table"],privateTableGames:["\xD6zel masa","Private table"],reservedTableGames:["Ayr\u0131lm\u0131\u015F masa","Reserved table"],other:["Di\u011Fer","Other"],waits:["S\u0131rada bekleme","Waits in the queue"],medianWaitSeconds:["Ortanca","Median"],p90WaitSeconds:["%90'l\u0131k dilim","90th percentile"],sharesOfGames:["Oyunlar i\xE7indeki paylar","Shares of the games"],leftGames:["Biri terk etti","Someone left"],gamesWithBots:["Botla ba\u015Flad\u0131","Began with a bot"],stakedGames:["Bahisli","With stakes"],ratedGames:["Puanl\u0131","Rated"],salons:["Salonlar","Salons"],salonsNote:["De\u011Fi\u015Fiklikler bir saniye i\xE7inde ge\xE7erli olur. A\xE7\u0131k masalar kendi kurallar\u0131yla devam eder.","A change takes effect within a second. Tables that are open keep their rules."],fromSettings:["Sunucu ayarlar\u0131ndan","From the server's settings"],newSalon:["Yeni salon","New salon"],editSalon:["D\xFCzenle","Edit"],createSalon:["Salonu a\xE7","Create salon"],saveSalon:["Salonu kaydet","Save salon"],salonId:["Kimlik","Id"],salonIdNote:["\u0130ngilizce harfler, rakamlar, - ve _","English letters, digits, - and _"],salonIdTaken:["Bu kimlikte bir salon zaten var.","A salon with that id already exists."],minRating:["En d\xFC\u015F\xFCk puan","Lowest rating"],maxRating:["En y\xFCksek puan","Highest rating"],position:["Listedeki s\u0131ras\u0131","Position in the list"],admission:["Bahisli","Stakes"],admissionNote:["Her oyun i\xE7in st\xFCdyodan giri\u015F gerekir. Sonradan de\u011Fi\u015Fmez.","Each game takes an admission. This cannot be changed later."],studioOnly:["Yerleri st\xFCdyo da\u011F\u0131t\u0131r","Only the studio seats players"],bots:["Bot oturtulabilir","Bots allowed"],substitutes:["Botun yerine ge\xE7ilebilir","Substitutes allowed"],privateTables:["\xD6zel masa kurulabilir","Private tables allowed"],ratedPrivateTables:["\xD6zel masalar puanl\u0131 olabilir","Private tables can be rated"],closed:["Kapal\u0131","Closed"],closedNote:["Oyunculara g\xF6sterilmez; yeni masa kurulamaz.","Hidden from players, with no new tables."],defaultRules:["Varsay\u0131lan kurallar","Default rules"],lockedRules:["Masalar\u0131n de\u011Fi\u015Ftiremeyece\u011Fi kurallar","Rules that tables cannot change"],setField:["Etiket ver","Set label"],setFieldNote:["Etiketleri, \xF6rne\u011Fin bahis tutar\u0131n\u0131, b\xFCt\xFCn oyuncular g\xF6r\xFCr. De\u011Feri bo\u015F b\u0131rak\u0131rsan\u0131z etiket silinir.","All players see a salon's labels, such as its stake. An empty value removes the label."],fieldName:["Etiket","Label"],fieldValue:["De\u011Fer","Value"],maintenance:["Bak\u0131m","Maintenance"],newGames:["Yeni oyunlar","New games"],paused:["Durduruldu","Paused"],allowed:["A\xE7\u0131k","Allowed"],runningGames:["S\xFCren oyunlar","Running games"],playersOnline:["\xC7evrimi\xE7i oyuncular","Players online"],lowestVersion:["En d\xFC\u015F\xFCk uygulama s\xFCr\xFCm\xFC","Lowest app version"],anyVersion:["S\u0131n\u0131r yok","Any"],pause:["Yeni oyunlar\u0131 durdur","Pause new games"],pauseNote:["S\xFCren oyunlar sonuna kadar oynan\u0131r; yenisi ba\u015Flamaz.","Running games are played to their end, and no new one begins."],resume:["Yeni oyunlar\u0131 a\xE7","Allow new games"],notice:["Duyuru","Notice"],setNotice:["Duyuruyu de\u011Fi\u015Ftir","Change notice"],noticeNote:["B\xFCt\xFCn oyuncular g\xF6r\xFCr. Kald\u0131rmak i\xE7in alanlar\u0131 bo\u015Falt\u0131n.","All players see it. Empty the fields to take it down."],setVersion:["En d\xFC\u015F\xFCk s\xFCr\xFCm\xFC de\u011Fi\u015Ftir","Change lowest version"],versionNote:["Daha eski uygulamalar giri\u015F yapamaz. S\u0131n\u0131r\u0131 kald\u0131rmak i\xE7in bo\u015F b\u0131rak\u0131n.","Older apps cannot sign in. Leave it empty to let any version in."],audit:["\u0130\u015Flem kayd\u0131","Audit log"],keyName:["Anahtar\u0131n ad\u0131","Key's name"],filter:["S\xFCz","Filter"],keys:["Anahtarlar","Keys"],keysNote:["Her ki\u015Fiye ve her programa ayr\u0131 bir anahtar verin. Sunucu ayarlar\u0131ndaki anahtarlar burada listelenmez.","Give each person and each program their own key. Keys from the server's settings are not listed here."],keyNameNote:["\u0130\u015Flem kayd\u0131nda bu ad g\xF6r\xFCn\xFCr.","The audit log shows this name."],createKey:["Anahtar olu\u015Ftur","Create key"],secretOnce:["\u015Eimdi kopyalay\u0131n: bir daha g\xF6sterilmez.","Copy it now: it is not shown again."],role:["Rol","Role"],viewer:["\u0130zleyici","Viewer"],viewerNote:["Yaln\u0131zca okur.","Only reads."],support:["Destek","Support"],supportNote:["\u015Eik\xE2yetleri sonu\xE7land\u0131r\u0131r, yapt\u0131r\u0131m uygular, d\xFCzeltir, veri indirir ve hesap siler.","Also resolves reports, moderates, corrects, exports and deletes."],admin:["Y\xF6netici","Admin"],adminNote:["Her \u015Feyi yapar: oyuncu olarak giri\u015F, salonlar, bak\u0131m ve anahtarlar.","Does everything: signing in as a user, salons, maintenance and keys."],revoke:["\u0130ptal et","Revoke"],revokeNote:["Bu anahtar hemen \xE7al\u0131\u015Fmaz olur.","This key stops working at once."],revokedOn:["\u0130ptal edildi: {time}","Revoked on {time}"]};var as={console:["Konsol","Console"],key:["Anahtar","Key"],signInNote:["Y\xF6neticinizin size verdi\u011Fi anahtar\u0131 yap\u0131\u015Ft\u0131r\u0131n. \u0130lk giri\u015Fte sunucunun anahtar\u0131n\u0131 kullan\u0131n: \u201Cokey101 up\u201D komutu, yerini a\xE7\u0131l\u0131\u015Fta yazar.","Paste the key that your admin gave you. The first time, use the server's own key: \u201Cokey101 up\u201D prints where it is."],remember:["Bu bilgisayarda oturumum a\xE7\u0131k kals\u0131n","Keep me signed in on this computer"],keyStopped:["Anahtar\u0131n\u0131z art\u0131k ge\xE7erli de\u011Fil.","Your key no longer works."],searchHint:["Ad, oyuncu kimli\u011Fi, d\u0131\u015F kimlik, bahis referans\u0131 ya da oyun","Name, player id, external id, stake reference or game id"],nothingFound:["Bununla e\u015Fle\u015Fen oyuncu, bahis ya da oyun yok.","No player, stake or game matches that."],similarNames:["Ad\u0131nda bu ge\xE7en oyuncular","Players with this in their name"],none:["Kay\u0131t yok.","There are none."],done:["Yap\u0131ld\u0131: {what}","Done: {what}"],finished:["Tamam","Done"],reason:["Gerek\xE7e","Reason"],cannotBeUndone:["Bunun geri al\u0131namayaca\u011F\u0131n\u0131 biliyorum.","I understand that this cannot be undone."],time:["Zaman","Time"],what:["\u0130\u015Flem","What"],why:["A\xE7\u0131klama","Why"],status:["Durum","Status"],kind:["T\xFCr","Kind"],allKinds:["B\xFCt\xFCn t\xFCrler","All kinds"],players:["Oyuncular","Players"],points:["Puan fark\u0131","Points"],until:["Biti\u015F: {time}","until {time}"],noEnd:["S\xFCresiz","No end"],reports:["\u015Eik\xE2yetler","Reports"],report:["\u015Eik\xE2yet","Report"],reportsAbout:["Hakk\u0131ndaki \u015Fik\xE2yetler","Reports about them"],chatReport:["Sohbet","Chat"],nameReport:["Ad","Name"],cheatingReport:["Hile","Cheating"],complaint:["Konu","Complaint"],open:["A\xE7\u0131k","Open"],claimed:["\xDCstlenildi","Claimed"],resolved:["Sonu\xE7land\u0131","Resolved"],upheld:["Hakl\u0131","Upheld"],dismissed:["Reddedildi","Dismissed"],duplicate:["M\xFCkerrer","Duplicate"],openCount:["Bekleyen \u015Fik\xE2yet: {n}","Waiting for an owner: {n}"],claim:["\xDCstlen","Claim"],release:["Kuyru\u011Fa geri b\u0131rak","Give back"],takeOver:["Devral","Take over"],resolve:["Sonu\xE7land\u0131r","Resolve"],resolution:["Sonu\xE7","Resolution"],resolutionNote:["Bu yaln\u0131zca \u015Fik\xE2yeti kapat\u0131r; oyuncuya yapt\u0131r\u0131m uygulamaz.","This only closes the report. It does nothing to the player."],reporter:["\u015Eik\xE2yet eden","Reported by"],reportedName:["\u015Eik\xE2yet edilen ad","Reported name"],reportedGame:["\u015Eik\xE2yet edilen oyun","Reported game"],comment:["A\xE7\u0131klamas\u0131","Their comment"],playerId:["Oyuncu kimli\u011Fi","Player id"],externalId:["D\u0131\u015F kimlik","External id"],created:["Olu\u015Fturulma","Created"],guest:["Misafir","Guest"],registered:["Kay\u0131tl\u0131","Registered"],studioUser:["St\xFCdyo kullan\u0131c\u0131s\u0131","Studio's user"],banned:["Yasakl\u0131","Banned"],muted:["Susturuldu","Muted"],leaverBan:["Terk cezas\u0131","Leaver's ban"],closedAccount:["Hesap kapal\u0131","Account closed"],erasedOn:["Silinme zaman\u0131: {time}","to be erased on {time}"],ratingLine:["{rating} ({games} oyun, {wins} galibiyet, {left} terk)","{rating} ({games} {games|game|games}, {wins} won, {left} left)"],now:["\u015Eu anda","Now"],atTable:["Bir masada ya da s\u0131rada bekliyor","Waiting at a table or in a queue"],formerNames:["Eski adlar\u0131","Former names"],hadUntil:["son kullan\u0131m: {time}","until {time}"],takenAwayOn:["moderat\xF6r kald\u0131rd\u0131: {time}","taken away on {time}"],actsAbout:["Destek i\u015Flemleri","Support actions"],duration:["S\xFCre","Duration"],oneHour:["1 saat","1 hour"],oneDay:["1 g\xFCn","1 day"],oneWeek:["1 hafta","1 week"],thirtyDays:["30 g\xFCn","30 days"],mute:["Sustur","Mute"],muteNote:["Sohbete yazamaz ve ad\u0131n\u0131 de\u011Fi\u015Ftiremez. \xD6nceki susturman\u0131n yerine ge\xE7er.","They cannot chat or change their name. This replaces any earlier mute."],unmute:["Susturmay\u0131 kald\u0131r","Unmute"],unmuteNote:["Yeniden sohbet edebilir.","They can chat again."],ban:["Yasakla","Ban"],banNote:["Giri\u015F yapamaz ve yerini kaybeder. S\xFCren bir oyunu terk etmi\u015F say\u0131l\u0131r.","They cannot sign in, and lose their seat. In a running game, that counts as leaving it."],unban:["Yasa\u011F\u0131 kald\u0131r","Lift ban"],unbanNote:["Yasa\u011F\u0131 ve varsa terk cezas\u0131 kalkar.","Their ban ends, and so does any leaver's ban."],rename:["Ad\u0131n\u0131 de\u011Fi\u015Ftir","Rename"],renameNote:["Eski ad\u0131n\u0131 yeniden alamaz. \u015Eifresi varsa art\u0131k yeni ad\u0131yla giri\u015F yapar.","They cannot take the old name again. With a password, they sign in by the new name."],newName:["Yeni ad","New name"],correctRating:["Puan\u0131n\u0131 d\xFCzelt","Correct rating"],correctRatingNote:["Puan\u0131na eklenir; d\xFC\u015F\xFCrmek i\xE7in eksi yaz\u0131n. Sezonu etkilemez.","The points are added to their rating; a negative number takes some off. No season changes."],unseat:["Masadan kald\u0131r","Free seat"],unseatNote:["Bekledi\u011Fi masadaki ya da s\u0131radaki yeri bo\u015Fal\u0131r.","They lose their place at the waiting table or in the queue."],resetPassword:["\u015Eifre s\u0131f\u0131rlama kodu","Reset password"],resetPasswordNote:["Kodu alan ki\u015Fi hesaba girebilir. \xD6nce hesab\u0131n sahibi oldu\u011Fundan emin olun.","Whoever gets the code can enter the account. First make sure that you are talking to its owner."],resetCodeUse:["Oyuncu bu kodu \u201C\u015Eifreni mi unuttun?\u201D sayfas\u0131na yazar. Tek kullan\u0131ml\u0131kt\u0131r. Biti\u015F: {time}","The player enters it under \u201CForgot your password?\u201D. It works once, until {time}."],endSignIns:["Oturumlar\u0131n\u0131 kapat","End sign-ins"],endSignInsNote:["B\xFCt\xFCn cihazlar\u0131nda oturumu kapan\u0131r. Bir misafir ancak s\u0131f\u0131rlama koduyla geri d\xF6ner.","They are signed out on every device. A guest then needs a reset code to come back."],exportData:["Verilerini indir","Export data"],exportDataNote:["Hakk\u0131nda saklanan her \u015Fey bir JSON dosyas\u0131 olarak indirilir.","All that is held about them is saved as a JSON file."],deletePlayer:["Hesab\u0131 sil","Delete account"],deletePlayerNote:["Hesab\u0131, ad\u0131, sohbetleri ve hakk\u0131ndaki \u015Fik\xE2yetler hemen silinir. Verilerini istediyse \xF6nce indirin.","Their account, name, chat and the reports about them are erased at once. If they asked for their data, export it first."],stakes:["Bahisler","Stakes"],stake:["Bahis","Stake"],staked:["Bahisli","Stakes"],reference:["Referans","Reference"],outcome:["Sonu\xE7","Outcome"],held:["Bekliyor","Held"],won:["Kazand\u0131","Won"],lost:["Kaybetti","Lost"],refunded:["\u0130ade","Refund"],stakeExpired:["S\xFCresi dolana kadar hi\xE7bir oyunda kullan\u0131lmad\u0131.","No game used it before it expired."],stakeWithdrawn:["Bir oyunda kullan\u0131lmadan geri al\u0131nd\u0131.","It was withdrawn before any game used it."],stakeBanned:["Oyuncu, bahis kullan\u0131lmadan yasakland\u0131.","The player was banned before any game used it."],stakeDeleted:["Hesap, bahis kullan\u0131lmadan silindi.","The account was deleted before any game used it."],stakeRestored:["Veritaban\u0131 yedekten geri y\xFCklendi.","The database was restored from a backup."],stakeInPlay:["Oyunu s\xFCr\xFCyor.","Its game is still running."],stakeLeft:["Oyuncu oyunu bitmeden terk etti.","The player left the game before its end."],stakeFault:["Oyun bir sunucu ar\u0131zas\u0131 y\xFCz\xFCnden sonu\xE7suz bitti.","A server fault ended the game with no result."],stakeNoResult:["Oyun sonu\xE7suz bitti.","The game ended with no result."],stakeSubstitute:["Oyuncu sonradan bir botun yerine oturdu.","The player came in as a substitute."],stakeNoWinner:["Oyunda kazanabilecek kimse kalmad\u0131.","Nobody was left who could win the game."],stakeAway:["Oyuncu ba\u015F\u0131nda de\u011Fildi; yerine bot ya da saat oynad\u0131.","The player was away, so a bot or the clock played for them."],stakePlace:["Oyuncu oyunu {n}. s\u0131rada bitirdi.","The player finished in place {n}."],stakeVoided:["Oyun sonradan iptal edildi; bu, bahsi de\u011Fi\u015Ftirmez.","The game was voided later, which does not change the stake."],stakeSeated:["Oyuncu bu bahisle bir masada bekliyor.","The player is waiting at a table with it."],stakeUnused:["Hen\xFCz kullan\u0131lmad\u0131. Kullan\u0131lmazsa iade zaman\u0131: {time}","No game has used it yet. If none does, it is refunded on {time}."],withdraw:["\u015Eimdi iade et","Refund now"],withdrawNote:["Bahis geri al\u0131n\u0131r ve st\xFCdyonun sunucusuna iade etmesi bildirilir. Oyuncu bu bahisle oturduysa yeri bo\u015Fal\u0131r.","The stake is withdrawn, and the studio's server is told to refund it. A seat that holds it is freed."]};var fc={...as,...us,...os},m=(e,t)=>s0(fc[e],t);var xe="consoleKey",w0=J(void 0),Ne=J(0),_,et=e=>(w0.value?.role??0)>=e,no=()=>je(xe,"sessionStorage")??je(xe),yc=async(...e)=>{let t=await fetch(...e);return t.status===401&&w0.value&&(Bn(),Qe(m("keyStopped"),!0)),t};async function uo(e,t){if(!/^[ -~]+$/.test(e.trim()))throw new Fe(16,"TOKEN_INVALID","not a key");let n=new St(new URL(".",location.href).href,{key:e,fetch:yc,retryForMs:1e4}),{key:u}=await n.getOwnKey();Nt(xe,e,t?"localStorage":"sessionStorage"),_=n,w0.value=u}var rs=e=>uo(e,je(xe)===e);function Bn(){Nt(xe,void 0),Nt(xe,void 0,"sessionStorage"),w0.value=void 0}Qu(xe,()=>!no()&&Bn());var i0=(e,t=[])=>m0(e,[Ne.value,...t]);function H({error:e}){return o("p",{class:e?"pending failed":"pending",children:e?Je(e):f("loading")})}function l0({id:e}){return e?o("a",{href:C("player",e),children:o("bdi",{children:F0(e)})}):o("span",{children:f("deletedPlayer")})}function Fn({ids:e}){return o("span",{class:"links",children:e.map(t=>o(l0,{id:t},t))})}var Oe=({id:e})=>o("a",{href:C("game",e),children:m("game")});function R({title:e,tools:t,note:n,children:u}){return o("section",{class:"card","aria-label":e,children:[o("header",{class:"section-head",children:[o("h2",{children:e}),t&&o("div",{class:"buttons",children:t})]}),n&&o("p",{class:"note",children:n}),u]})}function te({facts:e}){return o("dl",{class:"facts",children:e.map(([t,n],u)=>n||n===0?o("div",{children:[o("dt",{children:o("bdi",{children:t})}),o("dd",{children:o("bdi",{children:n})})]},u):null)})}function U({items:e,columns:t}){return e.length===0?o("p",{class:"note",children:m("none")}):o("div",{class:"rows",children:o("table",{children:[o("thead",{children:o("tr",{children:t.map(([n,,u],a)=>o("th",{class:u,children:n},a))})}),o("tbody",{children:e.map((n,u)=>o("tr",{children:t.map(([,a,r],s)=>o("td",{class:r,children:a(n)},s))},u))})]})})}function e0({ask:e,keys:t=[],children:n}){let{pages:u,error:a,more:r}=Jr(e,[Ne.value,...t]);return u?o(v,{children:[n(u),o(ts,{more:r})]}):o(H,{error:a})}function V({label:e,note:t,children:n}){return o("label",{class:"field",children:[o("span",{children:e}),n,t&&o("small",{children:t})]})}function tt(e){let{label:t,value:n,options:u,onChange:a}=e;return o("select",{"aria-label":t,value:n,onChange:({currentTarget:r})=>a(u[r.selectedIndex]?.[0]??n),children:u.map(([r,s])=>o("option",{value:r,children:s},r))})}function Un({label:e,value:t,note:n}){return o(V,{label:e,note:n,children:o("input",{readOnly:!0,class:"secret",value:t,ref:u=>u?.select()})})}var oo=J(null),nt=()=>oo.value=null;addEventListener("hashchange",nt);var ss=()=>o(v,{children:oo.value}),bc=()=>crypto.getRandomValues(new Uint32Array(4)).join("-");function Pt({title:e,note:t,fields:n,final:u,disabled:a,kind:r,send:s}){let[i,c]=P({}),[l,p]=[xn(),b0({values:"",requestId:"",now:0})],y=async b=>{b.preventDefault();let g=new FormData(b.target),[S,k]=[Y=>String(g.get(Y)??""),JSON.stringify([...g])];k!==p.current.values&&(p.current={values:k,requestId:bc(),now:Date.now()});let{requestId:T,now:x}=p.current;c({busy:!0});try{let Y=await s({common:{requestId:T,reason:S("reason")},field:S,now:x});if("result"in Y)return c(Y);nt(),Qe(m("done",{what:e}))}catch(Y){c({error:Y})}finally{Zr(),Ne.value++}};if(i.result){let b=o("button",{type:"button",class:"primary",onClick:nt,children:m("finished")});return o(wt,{title:e,kind:r,onClose:nt,footer:b,children:i.result})}let d=o(v,{children:[!!i.error&&o("p",{class:"refusal",role:"alert",children:Je(i.error)}),o("button",{type:"button",onClick:nt,children:f("cancel")}),o("button",{type:"submit",form:l,class:u?"danger":"primary",disabled:i.busy||a,children:e})]});return o(wt,{title:e,kind:r,onClose:nt,footer:d,children:o("form",{id:l,class:"stack",onSubmit:y,children:[t&&o("p",{children:t}),n,o(V,{label:m("reason"),children:o("input",{name:"reason",required:!0,pattern:".*\\S.*",maxLength:500,autocomplete:"off",autofocus:!n})}),u&&o("label",{class:"toggle",children:[o("input",{type:"checkbox",required:!0}),o("span",{children:m("cannotBeUndone")})]})]})})}function ut({label:e,needs:t=X.SUPPORT,children:n,...u}){return et(t)?o("button",{type:"button",onClick:()=>oo.value=n,...u,children:e}):null}function G({needs:e,class:t,...n}){return o(ut,{label:n.title,needs:e,class:t,children:o(Pt,{...n})})}var M=e=>e?ce(e).toLocaleString(d0(),{dateStyle:"medium",timeStyle:"short"}):"",ao=e=>new Date(e).toLocaleDateString(d0(),{day:"numeric",month:"short",timeZone:"UTC"}),n0=(e,t=0)=>e.toLocaleString(d0(),{maximumFractionDigits:t});function qn(e,t,n){let u=URL.createObjectURL(new Blob([n],{type:t}));Object.assign(document.createElement("a"),{href:u,download:e}).click(),setTimeout(()=>URL.revokeObjectURL(u),6e4)}var ro={[O.UNSPECIFIED]:["\u0130\u015Flem","Act"],[O.MUTE]:["Susturdu","Muted"],[O.UNMUTE]:["Susturmay\u0131 kald\u0131rd\u0131","Unmuted"],[O.BAN]:["Yasaklad\u0131","Banned"],[O.UNBAN]:["Yasa\u011F\u0131 kald\u0131rd\u0131","Lifted the ban"],[O.END_GAME]:["Oyunu bitirdi","Ended"],[O.CANCEL_TABLE]:["Masay\u0131 iptal etti","Cancelled a table"],[O.SWEEP]:["Galibiyet s\u0131n\u0131r\u0131n\u0131 uygulad\u0131","Ran the sweep"],[O.DRY_SWEEP]:["Galibiyet s\u0131n\u0131r\u0131n\u0131 denedi","Tried the sweep"],[O.ADMIT]:["Giri\u015F verdi","Admitted"],[O.WITHDRAW_ADMISSION]:["Bahsi geri ald\u0131","Withdrew a stake"],[O.UNSEAT]:["Masadan kald\u0131rd\u0131","Freed the seat"],[O.LIFT_LEAVER_BAN]:["Terk cezas\u0131n\u0131 kald\u0131rd\u0131","Lifted the leaver's ban"],[O.RENAME]:["Ad\u0131n\u0131 de\u011Fi\u015Ftirdi","Renamed"],[O.LINK]:["St\xFCdyo kullan\u0131c\u0131s\u0131na ba\u011Flad\u0131","Linked to a user"],[O.CORRECT_RATING]:["Puan\u0131 d\xFCzeltti","Corrected the rating"],[O.VOID_GAME]:["\u0130ptal etti","Voided"],[O.EXPORT]:["Verileri indirdi","Exported the data"],[O.DELETE]:["Hesab\u0131 sildi","Deleted the account"],[O.SET_MAINTENANCE]:["Bak\u0131m\u0131 de\u011Fi\u015Ftirdi","Changed maintenance"],[O.CREATE_RESET_CODE]:["S\u0131f\u0131rlama kodu verdi","Made a reset code"],[O.SIGN_OUT]:["Oturumlar\u0131 kapatt\u0131","Ended the sign-ins"],[O.SET_PLAYER_FIELDS]:["Oyuncu etiketini de\u011Fi\u015Ftirdi","Set a player's labels"],[O.SET_SALON_FIELDS]:["Salon etiketini de\u011Fi\u015Ftirdi","Set a salon's labels"],[O.CREATE_KEY]:["Anahtar olu\u015Fturdu","Created a key"],[O.REVOKE_KEY]:["Anahtar\u0131 iptal etti","Revoked a key"],[O.CLAIM_REPORT]:["\u015Eik\xE2yeti \xFCstlendi","Claimed report"],[O.RELEASE_REPORT]:["\u015Eik\xE2yeti geri b\u0131rakt\u0131","Gave back report"],[O.RESOLVE_REPORT]:["\u015Eik\xE2yeti sonu\xE7land\u0131rd\u0131","Resolved report"],[O.SET_SALON]:["Salonu kaydetti","Saved a salon"],[O.DISMISS_SUSPICION]:["\u015E\xFCpheyi kald\u0131rd\u0131","Dismissed the suspicion"],[O.VOID_PLAYER_GAMES]:["\u0130ptal etti\u011Fi oyun say\u0131s\u0131:","Games voided:"]};var hc=[O.CLAIM_REPORT,O.RELEASE_REPORT,O.RESOLVE_REPORT];function _c({act:e}){let t=hc.includes(e.kind)?o("a",{href:C("report",e.detail),children:["#",e.detail]}):o("bdi",{children:e.detail});return o(v,{children:[o("b",{children:s0(ro[e.kind]??ro[O.UNSPECIFIED])})," ",e.gameId&&o(Oe,{id:e.gameId})," ",t," ",e.endTime&&o("small",{children:m("until",{time:M(e.endTime)})})]})}function is(e){let t=[f("player"),n=>n.player&&o(l0,{id:n.player.playerId})];return[[m("time"),n=>M(n.createTime),"time"],[m("key"),({keyName:n,actor:u})=>o(v,{children:[n&&o("a",{href:C("audit",n),children:o("bdi",{children:n})})," ",u!==n&&o("small",{children:o("bdi",{children:u})})]})],[m("what"),n=>o(_c,{act:n})],...e?[t]:[],[m("reason"),n=>o("bdi",{children:n.reason})]]}function Hn({playerId:e}){return o(R,{title:m("actsAbout"),children:o(e0,{ask:t=>_.listActs({player:{playerId:e},skipAdmissions:!0,pageSize:10,pageToken:t}),children:t=>o(U,{items:t.flatMap(n=>n.acts),columns:is(!1)})})})}function ls({id:e}){let n=o("form",{class:"with-button",onSubmit:u=>{u.preventDefault(),location.hash=C("audit",String(new FormData(u.target).get("key")).trim())},children:[o("input",{name:"key",type:"search",defaultValue:e,placeholder:m("keyName"),"aria-label":m("keyName")}),o("button",{type:"submit",children:m("filter")})]});return o(R,{title:m("audit"),tools:n,children:o(e0,{ask:u=>_.listActs({keyName:e,skipAdmissions:!0,pageSize:50,pageToken:u}),children:u=>o(U,{items:u.flatMap(a=>a.acts),columns:is(!0)})})})}function we({label:e,value:t,options:n,disabled:u,onChange:a}){let r=xn();return o("div",{class:"choice",role:"radiogroup","aria-label":e,children:n.map(([s,i])=>o("label",{children:[o("input",{type:"radio",name:r,disabled:u,checked:s===t,onChange:()=>a(s)}),o("span",{children:i})]},i))})}function T0(e){return o("label",{class:"toggle",children:[o("input",{type:"checkbox",checked:e.value,disabled:e.disabled,onChange:t=>e.onChange(t.currentTarget.checked)}),o("span",{children:[e.label,e.note&&o("small",{children:e.note})]})]})}var[Kn,Vn,Dt,cs,so,ds]=[520,190,58,10,10,26],gc=5;function vc(e){let t=2*10**Math.floor(Math.log10(e/2));return Math.ceil(e/t-1e-9)*t}function Ae({title:e,dates:t,series:n,stacked:u,least:a=2,format:r}){let[s,i]=P(),c=(E,D)=>n.slice(0,E).reduce((W,{values:x0})=>W+(x0[D]??0),0),l=u?t.map((E,D)=>c(n.length,D)):n.flatMap(({values:E})=>E.map(D=>D??0)),[p,y]=[vc(Math.max(a,...l)),(Kn-Dt-cs)/t.length],d=E=>Dt+(E+.5)*y,b=E=>Vn-ds-E/p*(Vn-so-ds),g=t.findLastIndex((E,D)=>D<t.length-1&&n.some(({values:W})=>W[D]!==void 0)),S=Math.min(s??(g<0?t.length-1:g),t.length-1),k=Math.min(40,.8*y),T=({values:E},D)=>E.map((W=0,x0)=>W>0&&o("rect",{x:d(x0)-k/2,width:k,y:b(c(D,x0)+W),height:b(0)-b(W)},x0)),x=({values:E})=>o(v,{children:[o("path",{d:E.map((D,W)=>D===void 0?"":`${E[W-1]===void 0?"M":"L"}${d(W)},${b(D)}`).join("")}),E.map((D,W)=>D!==void 0&&o("circle",{cx:d(W),cy:b(D),r:Math.min(3,y/3)},W))]}),Y=({currentTarget:E,clientX:D})=>{let W=E.getBoundingClientRect();i(Math.max(0,Math.floor(((D-W.x)*Kn/W.width-Dt)/y)))},ae=Math.ceil(t.length/gc);return o("figure",{class:"card day-chart","aria-label":e,children:[o("h3",{children:e}),o("svg",{viewBox:`0 0 ${Kn} ${Vn}`,role:"img","aria-label":e,onPointerMove:Y,onPointerDown:Y,children:[o("rect",{class:"pointed",x:d(S)-y/2,width:y,y:so,height:b(0)-so}),[0,p/2,p].map(E=>o("g",{children:[o("line",{x1:Dt,x2:Kn-cs,y1:b(E),y2:b(E)}),o("text",{class:"value",x:Dt-6,y:b(E)+4,children:r(E)})]},E)),t.map((E,D)=>D%ae===0&&o("text",{x:d(D),y:Vn-6,children:ao(E)},E)),n.map((E,D)=>o("g",{class:`series series-${D}`,children:u?T(E,D):x(E)},D))]}),o("figcaption",{children:[o("b",{children:S===t.length-1?m("todaySoFar"):ao(t[S]??"")}),n.map(({name:E,values:{[S]:D}},W)=>o("span",{class:`series-${W}`,children:[o("bdi",{children:E})," ",o("b",{children:D===void 0?"\u2013":r(D)})]},W))]})]})}var Sc=[7,30,90],kc=["quickPlayGames","publicTableGames","privateTableGames","reservedTableGames"],Rc=["activeAfterOneDay","activeAfterSevenDays","activeAfterThirtyDays"],Ec=5,ms=(e,t)=>e!==void 0&&t?e/t:void 0,Tc=e=>e.toLocaleString(d0(),{style:"percent",maximumFractionDigits:1}),Yn=e=>e.reduce((t,n)=>t+(n??0),0);async function xc(e){let t=[];for await(let n of I0(_.listFigures,{pageSize:e}))if(t.push(...n.days)>=e)break;return t.slice(0,e).reverse()}function ps(e,t){let n=t.map((u=0,a)=>u-Yn(e.map(r=>r.values[a])));return Yn(n)>0?[...e,{name:m("other"),values:n}]:e}function Nc({days:e,salonId:t,salonNames:n}){let u=(d,b)=>b?d.salons.find(g=>g.salonId===b)?.figures:d.total,a=(d,b)=>({name:m(d),values:e.map(b)}),r=(d,b)=>a(d,g=>b(u(g,t))),s=e.map(d=>u(d,t)?.games),c=(t?[t]:[...new Set(e.flatMap(({salons:d})=>d.map(b=>b.salonId)))]).map(d=>({name:n.get(d)??d,values:e.map(b=>u(b,d)?.games??0)})).sort((d,b)=>Yn(b.values)-Yn(d.values)),l=["medianWaitSeconds","p90WaitSeconds"].map(d=>r(d,b=>b?.matchedPlayers?b[d]:void 0)),p={dates:e.map(({date:d})=>d),format:d=>n0(d)},y={...p,format:Tc,least:.1};return o("div",{class:"columns",children:[o(Ae,{...p,title:m("playersByDay"),series:["activePlayers","newPlayers"].map(d=>a(d,b=>b[d]))}),o(Ae,{...y,title:m("retention"),series:Rc.map(d=>a(d,b=>ms(b[d],b.newPlayers)))}),o(Ae,{...p,stacked:!0,title:m("gamesBySalon"),series:ps(c.slice(0,Ec),s)}),o(Ae,{...p,stacked:!0,title:m("gamesByKind"),series:ps(kc.map(d=>r(d,b=>b?.[d]??0)),s)}),o(Ae,{...p,title:m("waits"),series:l,format:d=>f("seconds",{n:n0(d)})}),o(Ae,{...y,title:m("sharesOfGames"),series:["leftGames","gamesWithBots","stakedGames","ratedGames"].map(d=>r(d,b=>ms(b?.[d],b?.games)))})]})}function fs(){let[e,t]=P(90),[n,u]=P(""),{value:a,error:r}=m0(()=>xc(e),[e]),s=m0(()=>_.listStudioSalons(),[]).value?.salons??[],i=new Map(s.map(({salon:p})=>[p?.id??"",p?.name??""])),c=async()=>{let{csv:p}=await _.exportFigures({dayCount:e,semicolons:d0()==="tr"});qn(`okey101-${a?.at(-1)?.date}.csv`,"text/csv",p.replace(/^\ufeff?/,"\uFEFF"))},l=o(v,{children:[o(we,{label:m("period"),value:e,onChange:t,options:Sc.map(p=>[p,m("nDays",{n:p})])}),o(tt,{label:f("salon"),value:n,onChange:u,options:[["",m("allSalons")],...i]}),o(Ze,{run:c,disabled:!a,children:m("downloadCsv")})]});return o(v,{children:[o(R,{title:m("figures"),tools:l,note:m("figuresNote")}),a?o(Nc,{days:a,salonId:n,salonNames:i}):o(H,{error:r})]})}function $(e,t){return[e,...Object.keys(t).filter(n=>t[n])].join(" ")}var ys=e=>(e+2)%4;var bs=e=>[...e.trim()][0]?.toLocaleUpperCase("tr")??"";function hs({seat:e,name:t}){let n=t&&bs(t);return o("span",{class:n?`avatar hue-${e}`:"avatar robot","aria-hidden":"true",children:n||o(C0,{name:"bot"})})}var Wn=(e,t)=>(e.colour||5)-(t.colour||5)||e.number-t.number;function _s({colour:e,number:t}){return`${Q0[e-1]}${t%13+1}`}function U0(e){if(e===void 0)return"";if(e===X0)return f("falseOkey");let{colour:t,number:n}=fn(e);return`${f(`colour${Q0[t-1]??"K"}`)} ${n}`}function gs(e){return f(e===wu.EASY?"easy":e===wu.HARD?"hard":"normal")}var zn=e=>f("team",{name:e%2?"B":"A"}),Oc=["Lokum","Simit","F\u0131st\u0131k","Tar\xE7\u0131n"],io=e=>Oc[e]??"",$n=e=>`${io(e)} (${f("bot")})`;function vs(e,t){let n=t?.kind;if(!n?.case)return"";let u="tile"in n.value?U0(j(n.value.tile)):"";return f(`did_${n.case}`,{name:e,tile:u})}var wc=8,Ie=[0,1,2,3];function o0(e,t){let n=e.seats[t];return n?.playerId?to(n):$n(t)}function Ac({view:e,clock:t}){let n=es(e.deadline,t)??0;return o("span",{class:$("clock",{hurry:n<=wc}),role:"timer",style:{"--left":Math.min(1,n/(e.rules?.turnSeconds??1))},children:n})}function Ss({view:e,round:t,seat:n,side:u,clock:a,speech:r}){let s=e.seats[n];if(!s)return null;let i=s.playerId?to(s):void 0,c=t.turn?.seat===n&&t.turn.phase!==za.OVER,l=t.openings.find(d=>d.seat===n),p=t.fines.filter(d=>d.seat===n).length,y=e.rules?.partners&&(e.seat===void 0?zn(n):e.seat===ys(n)&&f("partner"));return o("div",{class:$(`seat ${u}`,{active:c}),"data-seat":n,"aria-current":c,children:[o("span",{class:"portrait",children:[o(hs,{seat:n,name:s.away?void 0:i}),c&&a&&!e.waitEndTime&&o(Ac,{view:e,clock:a})]}),o("span",{class:"who",title:s.rating===void 0?i:`${i} (${s.rating})`,children:i?o(J0.PlayerName,{player:{id:s.playerId,name:i},gameId:e.seat===void 0?void 0:e.gameId}):o("span",{class:"name",children:io(n)})}),o("span",{class:"tags presence",children:[!i&&o("span",{class:"tag bot",title:gs(s.botLevel),children:f("bot")}),s.away&&o("span",{class:"tag bot",title:f("botPlays"),children:f("away")}),i&&a&&!s.away&&(s.cutOff||!s.connected)&&o("span",{class:"tag bad",title:s.cutOff?f("cutOffWhy"):void 0,children:f(s.cutOff?"cutOff":"offline")}),y&&o("span",{class:`tag team-${n%2}`,children:y}),o("span",{class:"tag held",title:f("tilesInHand"),children:t.handSizes[n]})]}),o("span",{class:"tags progress",children:[l&&o("span",{class:"tag good",children:f(l.style===$a.PAIRS?"openedPairs":"openedMelds",{n:l.size})}),p>0&&o("span",{class:"tag bad",role:"img","aria-label":f("fineCount",{n:p}),title:f("fineCount",{n:p}),children:[o(C0,{name:"warning"}),p]})]}),r&&o("bdi",{class:"speech",children:r})]})}function ks({view:e,onPick:t}){let n=e.seats.map(({penalty:a})=>a),u=a=>Ie.map(r=>o("td",{class:$("number",{own:r===e.seat}),children:h0(a[r]??0)},r));return o("table",{class:"all-rounds",children:[o("thead",{children:o("tr",{children:[o("td",{children:f("lowIsGood")}),Ie.map(a=>o("th",{class:"number",children:o("bdi",{class:"name",children:o0(e,a)})},a))]})}),o("tbody",{children:e.pastRounds.map(({scores:a},r)=>o("tr",{children:[o("th",{children:o("button",{type:"button",class:"link",onClick:()=>t(r+1),children:f("roundNumber",{n:r+1})})}),u(a)]},r))}),o("tfoot",{children:[o("tr",{children:[o("th",{children:f("total")}),u(n)]}),e.rules?.partners&&o("tr",{children:[o("th",{children:f("teamTotal")}),u(n.map((a,r)=>a+(n[(r+2)%4]??0)))]})]})]})}function _0({face:e,okey:t}){if(e===void 0)return o("span",{class:"tile back"});let[n,u]=[e===t,e===X0&&t],a=u||e,r=n?f("okey"):u&&U0(u);return o("span",{class:$(`tile colour-${a[0]}`,{wild:n,"stands-in":u}),role:"img","aria-label":r?`${U0(e)} (${r})`:U0(e),"data-face":e,children:[a!==X0&&o("b",{children:a.slice(1)}),o("i",{})]})}function ot({faces:e,okey:t}){return o("span",{class:"tile-row",children:e.map((n,u)=>o(_0,{face:n,okey:t},u))})}function Rs(e,t=e?.turn?.seat??0){return{meldsThreshold:e?.meldsThresholds[t]??0,pairsThreshold:e?.pairsThresholds[t]??0}}var Ic=1.53,Pc=.35,lo=16,Dc={melds:2.9,pairs:2.5};function Lc(e,t,n,u){for(let a=Math.max(lo,Math.floor(u));a>=lo;a--){let[r,s]=[1,0];for(let i of e)s+i*a>t&&([r,s]=[r+1,0]),s+=(i+Pc)*a;if(r*Ic*a<=n&&Math.max(...e)*a<=t)return a}}function Es({kind:e,threshold:t,melds:n,okey:u,lit:a,fitting:r}){let s=b0(null),[i,c]=P({width:0,height:0,em:10});G0(()=>{let p=s.current;if(!p)return;let y=()=>{let b=Number.parseFloat(getComputedStyle(p).fontSize);c({width:p.clientWidth-1,height:p.clientHeight,em:b})},d=new ResizeObserver(y);return d.observe(p),y(),()=>d.disconnect()},[]);let l=Lc(n.map(({faces:p})=>p.length),i.width,i.height,Dc[e]*i.em);return o("section",{class:`area ${e}`,"aria-label":f(e),children:[o("header",{children:[o("h3",{children:f(e)}),o("span",{class:"threshold",children:t})]}),o("div",{class:$("space",{scrolls:!l}),ref:s,style:{"--fitted":`${l??lo}px`},children:n.map(({index:p,faces:y,staged:d,usedUp:b})=>o("button",{type:"button",class:$("meld",{staged:d,lit:a.includes(p),fitting:r.includes(p),...b}),"data-meld":p,"data-place":d?void 0:`meld:${p}`,children:y.map((g,S)=>o(_0,{face:g,okey:u},S))},p))})]})}function Ts({round:e,seat:t,lit:n,fitting:u}){let a=[...e.board.map(({meld:l})=>l),...e.turn?.staged??[]].map((l,p)=>({index:p,faces:k0(l?.tiles??[]),pair:l?.kind===Ue.PAIR,staged:p>=e.board.length,usedUp:{"low-used-up":e.board[p]?.lowLayOffsLeft===0,"high-used-up":e.board[p]?.highLayOffsLeft===0}})),{meldsThreshold:r,pairsThreshold:s}=Rs(e,t),i=a.filter(({pair:l})=>l),c={okey:j(e.okey),lit:n,fitting:u};return o("div",{class:$("board",{"many-pairs":i.length>10}),"data-place":"board",children:[o(Es,{kind:"melds",threshold:f("toOpen",{n:r}),melds:a.filter(({pair:l})=>!l),...c}),o(Es,{kind:"pairs",threshold:f("toOpen",{n:s}),melds:i,...c})]})}var Ns=Ln("sound",!0),ne;for(let e of["pointerup","keydown"])addEventListener(e,()=>{!Ns.peek()||ne?.state==="running"||(ne??=new AudioContext,ne.resume())});function xs(e,t,n,u){if(!Ns.peek()||!ne)return;let a=ne.currentTime+t,[r,s]=[new OscillatorNode(ne,{type:"triangle",frequency:e}),new GainNode(ne)];s.gain.setValueAtTime(u,a).exponentialRampToValueAtTime(.001,a+n),r.connect(s).connect(ne.destination),r.start(a),r.stop(a+n)}function Os(e=0){xs(1900,e,.025,.12),xs(620,e,.05,.16)}var mo=380,Cc=45,Mc=1500,De=e=>document.querySelector(e),ue=e=>De(e)?.getBoundingClientRect(),Gc=matchMedia("(prefers-reduced-motion: reduce)"),co={at:0};function Bc(e){co={box:e?.getBoundingClientRect(),at:performance.now()}}function ws(e,t=e.getBoundingClientRect()){let n=e.cloneNode(!0);return n.classList.add("lifted"),n.ariaHidden="true",n.style.setProperty("--tile",`${t.width}px`),Object.assign(n.style,{left:`${t.left}px`,top:`${t.top}px`}),document.body.appendChild(n)}function As(e,t,n){let[u,a]=[t.x+t.width/2-e.x-e.width/2,t.y+t.height/2-e.y-e.height/2];return{translate:`${u}px ${a}px`,scale:n}}function Is(e,t,n){let u=e.animate(t,{duration:mo,delay:n,easing:"cubic-bezier(.3,.6,.25,1)",fill:"both"});u.onfinish=()=>e.remove()}function Pe(e,t,n=0){if(!t)return;let u=e.map(a=>a?.getBoundingClientRect());e.forEach((a,r)=>{let s=u[r];if(!a||!s)return;let i=n+r*Cc,c={...As(s,t,1.15),opacity:i>0?0:1};Is(ws(a,s),[c,{opacity:1,offset:.1},{translate:"0 0",scale:1}],i),a.animate({opacity:[0,0]},i+mo)})}function Fc(e,t,n){let u=ue(".indicator .tile");if(!e||!t||!n||!u)return;let a=new DOMRect(t.x+(t.width-u.width)/2,t.y+(t.height-u.height)/2,u.width,u.height);Is(ws(e,a),[{opacity:1},{opacity:1,offset:.8},{...As(a,n,.6),opacity:0}],0)}function po(e,t,n=[]){if(e.length===0||document.hidden||(Os(mo/1400),Gc.matches))return;let u=performance.now()-co.at<Mc?co.box:void 0,a=n.map(r=>De(`[data-piece="${r}"] .tile`));Bc(null),e.forEach(({seat:r,move:s},i)=>{let c=r===t,l=c?u??ue(".rack"):ue(`[data-seat="${r}"] .avatar`),p=`[data-pile="${(r+3)%4}"]`,y=Math.min(i,5)*140,d=s?.kind;if(d?.case==="draw"||d?.case==="take"){let b=d.case==="draw"?".stock":p;c?Pe(a,u??ue(b)):Fc(De(d.case==="draw"?".spare .back":".spare [data-face]")??De(".spare .back"),ue(b),l)}else if(d?.case==="discard")Pe([De(`[data-pile="${r}"] .tile`)],l,y);else if(d?.case==="returnTile")Pe([De(`${p} .tile`)],l,y);else if(d?.case==="collect"&&c)Pe(a,ue(".board"));else if(d?.case==="add"||d?.case==="swap"){let b=`[data-meld="${d.value.meld}"]`;Pe([De(`${b} [data-face="${j(d.value.tile)}"]`)],l,y),c&&d.case==="swap"&&Pe(a,ue(b))}else if(d?.case==="lay"){let b=T=>T.move?.kind.case==="lay"?T.move.kind.value.melds.length:0,g=e.slice(i).reduce((T,x)=>T+b(x),0),S=document.querySelectorAll("[data-meld]").length-g,k=d.value.melds.map((T,x)=>`[data-meld="${S+x}"] .tile`);Pe([...document.querySelectorAll(k.join())],c?ue(".rack"):l,y)}})}var Ps=4;var Uc={[z0.UNSPECIFIED]:"score",[z0.COLLECT]:"collecting",[z0.PLAYABLE_DISCARD]:"playableDiscard",[z0.OKEY_DISCARD]:"okeyDiscard",[z0.SWAPPABLE_DISCARD]:"swappableDiscard",[z0.FED_OPENING]:"fedOpening",[z0.OKEY_SWAPPED]:"okeySwapped"},Ds=e=>f(Uc[e]??"score");var qc=["bottom","right","top","left"];function Hc({view:e,round:t,controls:n,seat:u,side:a}){let r=t.discards.filter(g=>g.seat===u&&g.fate!==vt.TAKEN),s=j(r.at(-1)?.tile),i=n&&{bottom:"discard",left:"offer"}[a],[c,l]=[i==="offer"&&n?.may(gt.TAKE),i==="discard"&&n?.may(gt.DISCARD)],{points:p,pointsIfFedToMelds:y}=l&&n?.assistant.fineFor(n.rack.heldTile?.face)||{},b=(p?f("discardFined",{n:p}):y&&f("discardRisks",{n:y}))||f(c?"takeShort":"discardShort");return o("button",{type:"button",class:$(`pile of-${a}`,{inviting:c||l,fined:p,deep:r.length>1,playable:c&&n?.assistant.hints?.offerIsUsable}),"aria-label":`${f("pileOf",{name:o0(e,u)})}: ${U0(s)||f("empty")}`,disabled:!i,"data-pile":u,"data-place":i,children:[s&&o(_0,{face:s,okey:j(t.okey)}),(c||l)&&o("span",{class:"caption",children:b})]})}function Kc({view:e,round:t,controls:n}){let u=n?.may(gt.DRAW),a=n?.may(gt.DISCARD)&&e.hand.length===1,r=j(t.indicator);return o("div",{class:"centre",children:[o("button",{type:"button",class:$("pile indicator",{inviting:a}),"aria-label":`${f("indicator")}: ${U0(r)}`,disabled:!n,"data-place":"indicator",children:[o(_0,{face:r}),o("span",{class:"caption",children:f(a?"finishShort":"indicator")})]}),o("span",{class:"okey-note",children:[f("okey")," ",o(_0,{face:j(t.okey)})]}),o("button",{type:"button",class:$("pile stock",{inviting:u,deep:t.stockSize>1,low:t.stockSize<=Ps}),"aria-label":f("stockOf",{n:t.stockSize}),disabled:!n,"data-place":"stock",children:[t.stockSize>0&&o(_0,{}),o("span",{class:"stock-size",children:t.stockSize}),o("span",{class:"caption",children:f(u?"drawShort":"stock")})]})]})}function Ls(e){let{view:t,round:n,clock:u,controls:a,speech:r}=e,s=a?.rack.heldTile?.face,i=qc.map((l,p)=>({side:l,seat:((t.seat??0)+p)%4})),c=n.discards.findLast(l=>l.fate===vt.TAKEN);return o(v,{children:[o("div",{class:"felt"}),i.map(l=>o(Ss,{view:t,round:n,clock:u,speech:r?.[t.seats[l.seat]?.playerId??""],...l},l.side)),i.map(l=>o(Hc,{...e,...l},l.side)),o(Kc,{...e}),o(Ts,{round:n,seat:t.seat,lit:s&&a?.assistant.playsOf(s)||[],fitting:s&&a?.assistant.fitsOf(s)||[]}),o("div",{class:"spare",hidden:!0,children:[o(_0,{}),c&&o(_0,{face:j(c.tile)})]})]})}var Vc=900;function Yc(e,{holders:t}){let n=t.map(({playerId:u,name:a,botLevel:r,away:s})=>Z(Xa,{playerId:u,name:a,botLevel:r,away:s}));return{...e,seats:n}}function Wc(e,{move:t,seat:n,actor:u,time:a}){let r=o0(e,n),s=u===Au.BOT&&e.seats[n]?.playerId,i=u===Au.SERVER?f("byClock",{name:r}):s?f("byBot",{name:r}):r;return`${a&&ce(a).toLocaleTimeString(d0())} \xB7 ${t?vs(i,t):f("dealt")}`}function zc({view:e,positions:t,footer:n}){let[u,a]=P(0),[r,s]=P(!1),i=b0(0),[c,l]=[t.length-1,t[u]],p=d=>a(b=>Math.max(0,Math.min(c,b+d)));if(G0(()=>{l&&u===i.current+1&&po([l],void 0),i.current=u},[u]),R0(()=>{u===c&&s(!1);let d=r?setTimeout(()=>p(1),Vc):void 0;return()=>clearTimeout(d)},[r,u]),R0(()=>{let d=new AbortController,b=({key:g,target:S})=>{S instanceof Element&&S.closest("input, select, dialog")||p(+(g==="ArrowRight")-+(g==="ArrowLeft"))};return addEventListener("keydown",b,d),()=>d.abort()},[]),!l?.round)return null;let y=Yc(e,l);return o(v,{children:[o(Ls,{view:y,round:l.round}),o("p",{class:"prompt",role:"status",children:Wc(y,l)}),o("div",{class:"open-hands",children:[l.hands.map(({tiles:d},b)=>o("div",{class:$("open-hand",{active:l.move&&b===l.seat}),children:[o("bdi",{class:"name",children:o0(y,b)}),o(ot,{faces:k0(d.toSorted(Wn)),okey:j(l.round?.okey)})]},b)),o("div",{class:"stepper",children:[o(M0,{icon:"first",label:f("firstMove"),onClick:()=>a(0)}),o(M0,{icon:"back",label:f("previousMove"),onClick:()=>p(-1)}),o(M0,{icon:r?"pause":"play",label:f(r?"pause":"playOn"),onClick:()=>s(!r)}),o(M0,{icon:"next",label:f("nextMove"),onClick:()=>p(1)}),o(M0,{icon:"last",label:f("lastMove"),onClick:()=>a(c)}),o("input",{type:"range","aria-label":f("move"),max:c,value:u,onInput:d=>a(d.currentTarget.valueAsNumber)}),o("output",{children:`${u} / ${c}`})]})]}),n(l.round)]})}function Cs({view:e,positionsOf:t,pending:n,home:u,footer:a,children:r}){let[s,i]=P(1),c=m0(async()=>({round:s,positions:await t(s)}),[s]);return c.value?o("div",{class:"game replay",children:[o("div",{class:"toolbar at-left",children:[o(M0,{icon:"back",label:f("back"),onClick:()=>history.length>1?history.back():location.assign(u)}),o("select",{"aria-label":f("rounds"),value:s,onChange:l=>i(Number(l.currentTarget.value)),children:Array.from({length:e.roundNumber},(l,p)=>o("option",{value:p+1,children:f("roundOf",{n:p+1,of:e.roundNumber})},p))})]}),o("div",{class:"toolbar at-right",children:[r,o(Xe,{})]}),o(zc,{view:e,positions:c.value.positions,footer:a},c.value.round)]}):o(v,{children:n(c.error)})}var $c={[$0.FINISHER]:"finisher",[$0.PARTNER]:"finishersPartner",[$0.NOT_OPENED]:"notOpened",[$0.OPENED_MELDS]:"leftInHand",[$0.OPENED_PAIRS]:"leftInHand",[$0.VOID]:"voidScore"};function jc(e,{finish:t,multiplier:n,scores:u}){if(!t)return f(u[0]?.standing===$0.VOID?"roundVoid":"stockRanOut");let a=["fromHand","withPairs","okeyOut"].filter(s=>t[s]).map(s=>f(s)),r=f("finishedBy",{name:o0(e,t.seat)});return n>1?`${r} ${f("multiplied",{ways:a.join(", "),n})}`:r}function Xc(e,t,n){let{standing:u,base:a,factor:r,okeysHeld:s,fines:i,total:c}=t,l=e.fines.filter(y=>y.seat===n),p=[[h0(a),f($c[u]??"score")]];a!==0&&e.multiplier>1&&p.push([`\xD7${e.multiplier}`,f("multiplier")]),a!==0&&r>e.multiplier&&p.push([`\xD7${r/e.multiplier}`,f("pairsOpener")]),s>0&&p.push([ee(c-i-a*r),f("okeysHeld",{n:s})]);for(let y of new Set(l.map(d=>d.offence))){let d=l.filter(k=>k.offence===y),[b,g]=[Ds(y),d.reduce((k,T)=>k+T.points,0)],S=d.length>1?f("times",{name:b,n:d.length}):b;p.push(i>0?[ee(g),f("fineFor",{cause:S})]:["+0",f("fineErased",{cause:S,n:g})])}return p}function Ms({view:e,result:t}){let n=t.deal?.indicator&&_s(t.deal.indicator),u=e.pastRounds.slice(0,t.roundNumber),a=s=>t.scores[s]?.total??0,r=s=>u.reduce((i,{scores:c})=>i+(c[s]??0),0);return o(v,{children:[o("p",{class:"headline",children:[jc(e,t),o("span",{class:"okey-note",children:[f("okey")," ",o(_0,{face:n,okey:n})]})]}),o("table",{class:"round-sheet",children:[o("thead",{children:o("tr",{children:[o("th",{children:f("player")}),o("th",{children:f("reckoning")}),o("th",{class:"number",children:f("thisRound")}),o("th",{class:"number",children:f("total")})]})}),o("tbody",{children:t.scores.map((s,i)=>o("tr",{class:$("",{own:i===e.seat}),children:[o("th",{children:o("bdi",{class:"name",children:o0(e,i)})}),o("td",{children:[o("span",{class:"terms",children:Xc(t,s,i).map(([c,l])=>o("span",{children:[o("b",{children:c})," ",l]},l))}),o(ot,{faces:k0(t.finalHands[i]?.tiles.toSorted(Wn)??[]),okey:n})]}),o("td",{class:"number score",children:h0(s.total)}),o("td",{class:"number",children:h0(r(i))})]},i))}),e.rules?.partners&&o("tfoot",{children:[0,1].map(s=>o("tr",{class:$("",{own:e.seat===s||e.seat===s+2}),children:[o("th",{children:zn(s)}),o("td",{children:o("bdi",{class:"name",children:`${o0(e,s)} & ${o0(e,s+2)}`})}),o("td",{class:"number",children:h0(a(s)+a(s+2))}),o("td",{class:"number team-total",children:h0(r(s)+r(s+2))})]},s))})]})]})}var oe={feedFine:[["A\xE7t\u0131rma cezas\u0131","Feed fine"],["Att\u0131\u011F\u0131n ta\u015Fla el a\xE7\u0131l\u0131rsa say\u0131s\u0131n\u0131n 10 kat\u0131, \xE7iftte 20 kat\u0131 ceza","A discard that is taken to open costs 10 times its number, or 20 for pairs"]],swapFine:[["Okey kapt\u0131rma cezas\u0131","Swap fine"],["Masaya koydu\u011Fun okeyi rakip al\u0131rsa 101 ceza","101 if an opponent swaps an okey that you laid"]],swapTileFine:[["Okey alan ta\u015F i\u015Fler","Swap tile fine"],["Masadan okey alabilecek ta\u015F\u0131 atmak 101 ceza","101 for discarding a tile that could free an okey"]],layOffLimit:[["\u0130\u015Fleme s\u0131n\u0131r\u0131","Lay-off limit"],["Serinin her ucuna bir turda en \xE7ok iki ta\u015F","Each end of a run takes two tiles a turn at most"]],fullGroupSwap:[["Okey d\xF6rtl\xFCden al\u0131n\u0131r","Full group swap"],["Ayn\u0131 say\u0131l\u0131 perden okey, d\xF6rt ta\u015F olunca al\u0131n\u0131r","An okey leaves a group only once it has four tiles"]],escalationSparesPartner:[["E\u015Fe katlanmaz","Partner spared"],["E\u015Finin a\xE7\u0131l\u0131\u015F\u0131 senin baraj\u0131n\u0131 y\xFCkseltmez","Your partner's opening does not raise your threshold"]],fourPairsVoid:[["D\xF6rt \xE7ift bozar","Four pairs void"],["D\xF6rd\xFC de \xE7ift a\xE7arsa el puans\u0131z biter","If all four open with pairs, the round ends with no score"]],fromHandAnyTime:[["Her zaman elden","From the hand any time"],["A\xE7\u0131p ayn\u0131 turda bitmek, ba\u015Fkas\u0131 a\xE7m\u0131\u015F olsa da katlar","Opening and finishing in one turn doubles, even after others have opened"]],partnerKeepsFines:[["E\u015Fin cezas\u0131 silinmez","Partner keeps fines"],["Bitenin e\u015Fi kendi cezalar\u0131n\u0131 yine yazar","The finisher's partner still pays their own fines"]]},Lt=Object.keys(oe);function Gs({rules:e,open:t}){let n=Lt.filter(u=>e?.[u]).map(u=>oe[u]);return n.length===0?null:o("details",{class:"house-rules",open:t,children:[o("summary",{children:[f("houseRules"),o("span",{class:"names",children:[": ",n.map(([u])=>s0(u)).join(", ")]})]}),o("ul",{children:n.map(([u,a])=>o("li",{children:[o("b",{children:[s0(u),"."]})," ",s0(a),"."]},u))})]})}function jn({table:e}){let{rules:t}=e;if(!t)return null;let n=[f("roundCount",{n:t.rounds??0}),f(t.partners?"partners":"solo"),t.escalation===be.FIRST&&f("escalating"),t.escalation===be.EVERY&&f("escalatingAlways"),t.collectFine&&f("collectFine"),f(t.assisted?"assisted":"unassisted"),f("seconds",{n:t.turnSeconds??0}),t.chat===he.PHRASES&&f("phrasesOnly"),t.chat===he.OFF&&f("noChat"),!t.spectators&&f("noSpectators"),!e.rated&&f("unrated"),e.private&&f("private")];return o("span",{class:"tags rules",children:n.map(u=>u&&o("span",{class:"tag",children:u},u))})}function fo({game:e,playerId:t}){let n=e.seats.find(({player:u})=>u?.playerId===t);return o("span",{class:"tags",children:[!e.endTime&&o("span",{class:"tag good",children:m("running")}),e.status===dn.ABORTED&&o("span",{class:"tag",children:f("noResult")}),t&&!n&&o("span",{class:"tag bad",children:m("leftIt")}),t&&n&&n.place>0&&o("span",{class:n.place===1?"tag good":"tag",children:m("placed",{n:n.place})}),e.voided&&o("span",{class:"tag bad",children:m("void")}),o("span",{class:"tag",children:f(e.rated?"rated":"unrated")}),e.admissions.length>0&&o("span",{class:"tag team-1",children:m("staked")})]})}function Ct({games:e,playerId:t}){let n=({seats:u})=>u.flatMap(({startingPlayer:a})=>a?.playerId??[]).filter(a=>a!==t);return o(U,{items:e,columns:[[m("began"),u=>o(v,{children:[o("a",{href:C("game",u.gameId),children:M(u.startTime)})," ",o("small",{class:"below",children:u.salonId})]}),"time"],[m("players"),u=>o(Fn,{ids:n(u)})],[m("outcome"),u=>o(fo,{game:u,playerId:t})]]})}function Bs(){let[e,t]=P(!1);return o(R,{title:m("games"),tools:o(T0,{label:m("onlyRunning"),value:e,onChange:t}),children:o(e0,{ask:n=>_.listGames({running:e,pageToken:n}),keys:[e],children:n=>o(Ct,{games:n.flatMap(u=>u.games)})})})}var Qc={[y0.UNSPECIFIED]:["held","tag team-0"],[y0.WON]:["won","tag good"],[y0.LOST]:["lost","tag bad"],[y0.REFUND]:["refunded","tag"]},Zc={[ge.EXPIRED]:"stakeExpired",[ge.WITHDRAWN]:"stakeWithdrawn",[ge.PLAYER_BANNED]:"stakeBanned",[ge.PLAYER_DELETED]:"stakeDeleted",[ge.RESTORED]:"stakeRestored"};function Jc({settlement:e}){let[t,n]=Qc[e];return o("span",{class:n,children:m(t)})}function ed({player:e,settlement:t},n){if(!n.endTime)return m("stakeInPlay");let u=n.seats.find(a=>a.player?.playerId===e?.playerId);return u?n.status===dn.ABORTED?m(n.abortCause===Qa.SERVER_FAULT?"stakeFault":"stakeNoResult"):u.substitute?m("stakeSubstitute"):t===y0.REFUND?m("stakeNoWinner"):u.away||u.unattended?m("stakeAway"):m("stakePlace",{n:u.place}):m("stakeLeft")}function td({admission:e}){let t=i0(()=>_.getGameSummary({gameId:e.gameId})).value?.game;return o(v,{children:[t&&ed(e,t)," ",t?.voided&&m("stakeVoided")," ",o(Oe,{id:e.gameId})]})}function nd({admission:e}){return e.gameId?o(td,{admission:e},e.id):e.state!==ge.OPEN?o(v,{children:m(Zc[e.state]??"refunded")}):o(v,{children:[e.tableId?m("stakeSeated"):m("stakeUnused",{time:M(e.expireTime)})," ",o(G,{class:"small",title:m("withdraw"),note:m("withdrawNote"),final:!0,send:({common:t})=>_.withdrawAdmission({...t,admissionId:e.id})})]})}function at({admissions:e,withPlayer:t}){let n=[f("player"),u=>o(l0,{id:u.player?.playerId})];return o(U,{items:e,columns:[[m("reference"),u=>o(v,{children:[o("code",{children:u.reference})," ",o("small",{class:"below",children:[u.salonId," ",M(u.endTime)]})]})],...t?[n]:[],[m("outcome"),u=>o(Jc,{settlement:u.settlement})],[m("why"),u=>o(nd,{admission:u})]]})}var ud={[Ye.QUICK_PLAY]:"quickPlayGames",[Ye.PUBLIC_TABLE]:"publicTableGames",[Ye.PRIVATE_TABLE]:"privateTableGames",[Ye.RESERVED_TABLE]:"reservedTableGames"},yo=e=>(e+1)%Ie.length;function od({player:e,startingPlayer:t,substitute:n,away:u,unattended:a,dropoutTime:r,droppedOutLosing:s}){let i=t&&t.playerId!==e?.playerId;return o("span",{class:"tags",children:[i&&o("span",{class:"tag bad",children:m("leftIt")}),(u||a)&&o("span",{class:"tag bot",children:f("away")}),r&&o("small",{children:m(s?"droppedLosing":"dropped",{time:M(r)})}),n&&o("small",{children:[m("substitute"),": ",o(l0,{id:e?.playerId})]})]})}function bo({game:e}){let t=n=>{let u=e.seats[n]?.startingPlayer?.playerId;return u?o(l0,{id:u}):$n(n)};return o(U,{items:e.seats.map((n,u)=>({...n,number:u})),columns:[[f("player"),n=>o(v,{children:[t(n.number)," ",od(n)]})],[m("place"),n=>n.place||"","number"],[m("penalty"),n=>e.endTime&&h0(n.penalty),"number"],[m("discardsTaken"),({number:n,discards:u,takenDiscards:a})=>u>0&&o(v,{children:[t(yo(n)),": ",`${a} / ${u} (${$r(a/u)})`]})]]})}function ad({gameId:e}){let{value:t,error:n}=m0(()=>_.getEndedGame({gameId:e}),[]),[u,a]=P();if(!t?.view)return o(H,{error:n});let{view:r,results:s}=t,i=Ie.map(c=>[m("tookFrom",{taker:o0(r,yo(c)),giver:o0(r,c)}),({discards:{[c]:l}})=>l&&`${l.taken} / ${l.byPlayer+l.byBot+l.byClock}`]);return o("div",{class:"columns",children:[o(R,{title:f("scoreSheet"),children:o("div",{class:"rows",children:o(ks,{view:r,onPick:c=>a(s[c-1])})})}),o(R,{title:m("whoTook"),note:m("whoTookNote"),children:o(U,{items:s,columns:[["",({roundNumber:c})=>f("roundNumber",{n:c}),"time"],...i]})}),u&&o(wt,{title:f("roundNumber",{n:u.roundNumber}),kind:"sheet",onClose:()=>a(void 0),children:o(Ms,{view:r,result:u})})]})}function Fs({id:e}){let{value:t,error:n}=i0(()=>_.getGameSummary({gameId:e})),u=t?.game;if(!u)return o(H,{error:n});let a=ud[u.matchmade?Ye.QUICK_PLAY:u.kind],r=u.endTime?o(v,{children:[o("a",{class:"button primary",href:C("replay",e),children:f("replay")}),!u.voided&&o(G,{title:m("voidGame"),note:m("voidGameNote"),final:!0,send:({common:s})=>_.voidGame({...s,gameId:e})})]}):o(G,{title:m("endGame"),note:m("endGameNote"),final:!0,send:({common:s})=>_.endGame({...s,gameId:e})});return o(v,{children:[o("div",{class:"columns",children:[o(R,{title:m("game"),tools:r,children:[o(fo,{game:u}),o(te,{facts:[[m("gameId"),o("code",{children:e})],[m("reference"),u.reference&&o("code",{children:u.reference})],[f("salon"),u.salonId],[m("kind"),a&&m(a)],[m("began"),M(u.startTime)],[m("ended"),M(u.endTime)]]}),o(jn,{table:{rules:u.rules,rated:!0}}),o(Gs,{rules:u.rules})]}),o(R,{title:m("players"),children:o(bo,{game:u})})]}),u.endTime&&o(ad,{gameId:e}),u.admissions.length>0&&o(R,{title:m("stakes"),children:o(at,{admissions:u.admissions,withPlayer:!0})})]})}function rd({view:e,round:t}){let n=a=>k0(t.discards.flatMap(r=>r.seat===a&&r.fate===vt.TAKEN&&r.tile||[])),u=Ie.filter(a=>n(a).length>0);return o("p",{class:"verdict takes",children:[u.length===0&&m("noneTaken"),u.map(a=>o("span",{children:[o("bdi",{children:m("tookFrom",{taker:o0(e,yo(a)),giver:o0(e,a)})}),o(ot,{faces:n(a),okey:j(t.okey)})]},a))]})}function Us({id:e}){let{value:t,error:n}=m0(()=>_.getEndedGame({gameId:e}),[]),[u,a]=[t?.view,C("game",e)],r=i=>o("div",{class:"stack centred",children:[o(H,{error:i}),o("a",{href:a,children:m("openGame")})]}),s=async i=>{let c=[];for await(let l of I0(_.listPositions,{gameId:e,roundNumber:i}))c.push(...l.positions);return c};return u?o(Cs,{view:u,positionsOf:s,pending:r,home:a,footer:i=>o(rd,{view:u,round:i})}):r(n)}var qs=new Map([[X.VIEWER,"viewer"],[X.SUPPORT,"support"],[X.ADMIN,"admin"]]),ho=e=>m(qs.get(e||X.VIEWER)??"viewer");async function sd({common:e,field:t}){let{secret:n}=await _.createKey({...e,name:t("name"),role:Number(t("role"))});return{result:o(Un,{label:m("key"),value:n,note:m("secretOnce")})}}function id({item:{id:e,name:t,revokeTime:n}}){if(n)return o("small",{children:m("revokedOn",{time:M(n)})});let u=o(v,{children:[o("b",{children:o("bdi",{children:t})}),": ",m("revokeNote")]});return o(G,{class:"small",needs:X.ADMIN,title:m("revoke"),note:u,final:!0,send:({common:a})=>_.revokeKey({...a,keyId:e})})}function Hs(){let e=o(v,{children:[o(V,{label:f("name"),note:m("keyNameNote"),children:o("input",{name:"name",required:!0,maxLength:64,autocomplete:"off",autofocus:!0})}),[...qs].map(([t,n])=>o("label",{class:"toggle",children:[o("input",{type:"radio",name:"role",value:t,required:!0}),o("span",{children:[m(n)," ",o("small",{children:m(`${n}Note`)})]})]},t))]});return o(R,{title:m("keys"),note:m("keysNote"),tools:o(G,{class:"primary",needs:X.ADMIN,title:m("createKey"),fields:e,send:sd}),children:o(e0,{ask:t=>_.listKeys({pageSize:100,pageToken:t}),children:t=>o(U,{items:t.flatMap(n=>n.keys),columns:[[f("name"),({name:n})=>o("a",{href:C("audit",n),children:o("bdi",{children:n})})],[m("role"),({role:n})=>ho(n)],[m("created"),({createTime:n})=>M(n),"time"],["",n=>o(id,{item:n}),"number"]]})})})}function Ks(){let{value:e,error:t}=i0(()=>_.getMaintenance()),n=e?.status;if(!n?.maintenance)return o(H,{error:t});let{notice:u,newGamesPaused:a,minClientVersion:r}=n.maintenance,s=[...new Set(["tr","en",...Object.keys(u)])],i=l=>`${m("notice")} (${l})`,c=({common:l,field:p})=>{let y=s.map(d=>[d,p(`notice-${d}`).trim()]).filter(([,d])=>d);return _.setMaintenance({...l,notice:{texts:Object.fromEntries(y)}})};return o(R,{title:m("maintenance"),children:[o(te,{facts:[[m("newGames"),o("span",{class:a?"tag bad":"tag good",children:m(a?"paused":"allowed")})],[m("runningGames"),n0(n.runningGameCount)],[m("playersOnline"),n0(n.onlineCount)],[m("lowestVersion"),r||m("anyVersion")],...Object.entries(u).map(([l,p])=>[i(l),p])]}),o("div",{class:"buttons",children:[o(G,{needs:X.ADMIN,title:m(a?"resume":"pause"),note:a?void 0:m("pauseNote"),send:({common:l})=>_.setMaintenance({...l,newGamesPaused:!a})}),o(G,{needs:X.ADMIN,title:m("setNotice"),note:m("noticeNote"),send:c,fields:s.map(l=>o(V,{label:i(l),children:o("input",{name:`notice-${l}`,maxLength:500,defaultValue:u[l]})},l))}),o(G,{needs:X.ADMIN,title:m("setVersion"),note:m("versionNote"),fields:o(V,{label:m("lowestVersion"),children:o("input",{name:"version",defaultValue:r,placeholder:"1.4.0"})}),send:({common:l,field:p})=>_.setMaintenance({...l,minClientVersion:p("version")})})]})]})}function Vs({reason:e,outcome:t}){return e===He.LEFT?"leftGame":e===He.STRUCK?"struck":e===He.ADJUSTED?"adjusted":e===He.VOIDED?"voided":e===He.WAIVED?"waived":t===Iu.WIN?"win":t===Iu.LOSS?"loss":"tied"}var[ld,_o,Mt,Gt]=[640,170,46,14],cd=72;function Ys({changes:e}){let t=e.at(-1);if(!t)return null;let n=Math.min(ld,innerWidth-cd),u=[t.ratingAfter-t.points,...e.map(({ratingAfter:l})=>l).reverse()],a=10*Math.floor(Math.min(...u)/10),r=10*Math.ceil((Math.max(...u)-a+1)/20),s=l=>Mt+l*(n-Mt-Gt)/(u.length-1),i=l=>_o-Gt-(l-a)*(_o-2*Gt)/(2*r),c=u.map((l,p)=>`${s(p)},${i(l)}`).join(" ");return o("svg",{class:"chart",viewBox:`0 0 ${n} ${_o}`,role:"img","aria-label":f("chartOf",{from:u[0]??0,to:u.at(-1)??0}),children:[[a,a+r,a+2*r].map(l=>o("g",{children:[o("line",{x1:Mt,x2:n-Gt,y1:i(l),y2:i(l)}),o("text",{x:Mt-8,y:i(l)+4,children:l})]},l)),o("polygon",{points:`${Mt},${i(a)} ${c} ${n-Gt},${i(a)}`}),o("polyline",{points:c}),u.map((l,p)=>o("circle",{cx:s(p),cy:i(l),r:u.length>50?2:3.5,children:o("title",{children:l})},p))]})}var dd=e=>new Date(e.getTime()-6e4*e.getTimezoneOffset()).toISOString().slice(0,10),Ws=(e,t)=>e?ft(new Date(`${e}T${t}`)):void 0;function md({playerId:e,from:t}){let[n,u]=P(dd(t?ce(t):new Date)),[a,r]=P(""),s=`${n}/${a}`,i={player:{playerId:e},startTime:Ws(n,"00:00"),endTime:Ws(a,"23:59:59.999")},{value:c,error:l}=m0(async()=>({period:s,...await _.previewVoidPlayerGames(i)}),[s]),p=c?.period===s?c:void 0,y=(S,k,T,x)=>o(V,{label:S,children:o("input",{type:"date",name:k,max:"9999-12-31",value:T,onInput:Y=>x(Y.currentTarget.value)})}),d=o(v,{children:[o("div",{class:"pair",children:[y(m("firstDay"),"first",n,u),y(m("lastDay"),"last",a,r)]}),p?o("div",{class:"preview",children:[o("p",{children:[o("b",{children:m("voidCount",{n:p.gameCount})})," ",p.stakedGameCount>0&&m("voidStakes",{n:p.stakedGameCount})]}),p.gameCount>0&&o(U,{items:p.players,columns:[[f("player"),({player:S})=>o("bdi",{children:F0(S?.playerId??"")})],[m("games"),S=>S.gameCount,"number"],[m("points"),S=>ee(S.points),"number"]]})]}):o(H,{error:l})]}),b=({common:S})=>_.voidPlayerGames({...S,...i,endTime:p?.endTime}),g=o(v,{children:[o("b",{children:o("bdi",{children:F0(e)})}),": ",m("voidGamesNote")]});return o(Pt,{title:m("voidGames"),note:g,fields:d,final:!0,disabled:!p?.gameCount,send:b})}var Xn=e=>o(ut,{label:m("voidGames"),children:o(md,{...e})});var pd=36e5,fd=[[1,"oneHour"],[24,"oneDay"],[168,"oneWeek"],[720,"thirtyDays"],[0,"noEnd"]];function zs({field:e,now:t}){let n=Number(e("hours"));return n?ft(new Date(t+n*pd)):void 0}function $s({found:e}){let{id:t="",name:n=""}=e.player??{},u=c=>({title:m(c),note:o(v,{children:[o("b",{children:o("bdi",{children:n})}),": ",m(`${c}Note`)]})}),a=({common:c})=>({...c,player:{playerId:t}}),r=o(V,{label:m("duration"),children:o("select",{name:"hours",children:fd.map(([c,l])=>o("option",{value:c,selected:c===24,children:m(l)},c))})}),s=async c=>{let{resetCode:l,expireTime:p}=await _.createResetCode(a(c));return{result:o(Un,{label:f("resetCode"),value:l,note:m("resetCodeUse",{time:M(p)})})}},i=async c=>(qn(`${t}.json`,"application/json",(await _.exportPlayer(a(c))).document),{});return o("div",{class:"buttons acts",children:[o(G,{...u("mute"),fields:r,send:c=>_.mutePlayer({...a(c),endTime:zs(c)})}),e.mute&&o(G,{...u("unmute"),send:c=>_.unmutePlayer(a(c))}),o(G,{...u("ban"),fields:r,final:!!e.gameId,send:c=>_.banPlayer({...a(c),endTime:zs(c)})}),(e.ban||e.leaverBanEndTime)&&o(G,{...u("unban"),send:c=>_.unbanPlayer(a(c))}),o(G,{...u("rename"),fields:o(V,{label:m("newName"),children:o("input",{name:"name",required:!0,autocomplete:"off",autofocus:!0})}),send:c=>_.renamePlayer({...a(c),name:c.field("name")})}),o(G,{...u("correctRating"),fields:o(V,{label:m("points"),children:o("input",{name:"points",type:"number",required:!0,min:-1e5,max:1e5,autofocus:!0})}),send:c=>_.correctRating({...a(c),points:Number(c.field("points"))})}),o(Xn,{playerId:t}),e.tableId&&!e.gameId&&o(G,{...u("unseat"),send:c=>_.unseatPlayer(a(c))}),!e.externalId&&o(G,{...u("resetPassword"),send:s}),o(G,{...u("endSignIns"),final:!0,send:c=>_.signOutPlayer(a(c))}),o(G,{...u("exportData"),send:i}),o(G,{...u("deletePlayer"),class:"danger",final:!0,send:c=>_.deletePlayer(a(c))})]})}var yd=new Map([[S0.HELLO,"hello"],[S0.GOOD_LUCK,"goodLuck"],[S0.WELL_PLAYED,"wellPlayed"],[S0.THANKS,"thanks"],[S0.SORRY,"sorry"],[S0.HURRY_UP,"hurryUp"],[S0.BE_RIGHT_BACK,"beRightBack"],[S0.GOOD_GAME,"goodGame"],[S0.PLAY_AGAIN,"oneMore"],[S0.GOODBYE,"goodbye"]]);function Qn({content:e}){if(e.case==="text")return e.value;if(e.case==="studioMessage")return e.value.text;let t=e.case==="phrase"&&yd.get(e.value);return t?f(t):""}var Jn=new Map([[j0.CHAT,"chatReport"],[j0.NAME,"nameReport"],[j0.CHEATING,"cheatingReport"]]),vo=new Map([[yn.UPHELD,"upheld"],[yn.DISMISSED,"dismissed"],[yn.DUPLICATE,"duplicate"]]),Zn=J(D0.OPEN),go=J(j0.UNSPECIFIED);function So({report:{status:e,resolution:t,owner:n}}){let u=vo.get(t)??(e===D0.CLAIMED?"claimed":"open");return o("span",{children:[o("span",{class:u==="open"?"tag bad":u==="claimed"?"tag team-0":"tag",children:m(u)})," ",o("bdi",{children:n})]})}function js(e){let t=[f("player"),n=>o(l0,{id:n.player?.playerId})];return[[m("report"),n=>o("a",{href:C("report",n.id),children:`#${n.id} ${m(Jn.get(n.kind)??"report")}`}),"time"],[m("time"),n=>M(n.createTime),"time"],...e?[t]:[],[m("complaint"),({line:n,name:u,comment:a})=>o("bdi",{class:"excerpt",children:n?Qn(n):u||a})],[m("status"),n=>o(So,{report:n})]]}function eu({playerId:e}){return o(R,{title:m("reportsAbout"),children:o(e0,{ask:t=>_.listReports({player:{playerId:e},pageSize:5,pageToken:t}),children:t=>o(U,{items:t.flatMap(n=>n.reports),columns:js(!1)})})})}function ko(){let e={status:Zn.value,kind:go.value,oldestFirst:Zn.value!==D0.RESOLVED},t=o(v,{children:[o(we,{label:m("status"),value:Zn.value,onChange:n=>Zn.value=n,options:[[D0.OPEN,m("open")],[D0.CLAIMED,m("claimed")],[D0.RESOLVED,m("resolved")]]}),o(tt,{label:m("kind"),value:go.value,onChange:n=>go.value=n,options:[[j0.UNSPECIFIED,m("allKinds")],...[...Jn].map(([n,u])=>[n,m(u)])]})]});return o(R,{title:m("reports"),tools:t,children:o(e0,{ask:n=>_.listReports({...e,pageToken:n}),keys:[e.status,e.kind],children:n=>o(v,{children:[o("p",{class:"note",children:m("openCount",{n:n0(n[0]?.openCount??0)})}),o(U,{items:n.flatMap(u=>u.reports),columns:js(!0)})]})})})}var bd={[_e.FREQUENT_MEETINGS]:"frequentMeetings",[_e.ONE_WAY_RESULTS]:"oneWayResults",[_e.FEEDING]:"feeding",[_e.NEW_ACCOUNTS_LOSE]:"newAccountsLose",[_e.JOINT_DROPOUTS]:"jointDropouts",[_e.SHARED_ADDRESS]:"sharedAddress"};function hd({evidence:e,playerId:t}){let{kind:n,otherPlayerIds:u,gameIds:a}=e,r=u.length===1?F0(u[0]??""):m("nAccounts",{n:u.length}),s={name:F0(t),others:r,count:e.count,total:e.total,expected:n0(e.expected,e.expected<10?1:0)},i=bd[n];return o("li",{children:[o("span",{class:"tag number",children:n0(e.score,1)}),o("p",{children:[i?m(i,s):e.text," ",a.length>0&&o("small",{class:"links",children:[m("examples")," ",a.map((c,l)=>o("a",{href:C("game",c),children:l+1},c))]})]})]})}function Xs({suspicion:e}){let{playerId:t,evidence:n,listed:u,groupPlayerIds:a}=e;return o("article",{class:"stack case",children:[o("header",{class:"section-head",children:[o("h3",{children:[o(l0,{id:t})," ",o("span",{class:u?"tag bad":"tag",children:m(u?"scoreListed":"scoreLow",{n:n0(e.score,1)})})]}),u&&o("div",{class:"buttons",children:[o(Xn,{playerId:t,from:e.firstGameTime}),o(G,{title:m("dismissSuspicion"),note:m("dismissSuspicionNote"),final:!0,send:({common:r})=>_.dismissSuspicion({...r,player:{playerId:t}})})]})]}),o("ul",{class:"evidence",children:n.map(r=>o(hd,{evidence:r,playerId:t},r.kind))}),a.length>1&&o("p",{children:[o("small",{children:m("helpers")})," ",o(Fn,{ids:a.slice(1)})]})]})}function tu({playerId:e}){let{value:t,error:n}=i0(()=>_.getSuspicion({player:{playerId:e}})),u=t?.suspicion?.evidence.length?[t.suspicion]:[],a=t&&[...u,...t.helped];return o(R,{title:m("evidence"),note:a?.length===0?m("noEvidence"):void 0,children:a?a.map(r=>o(Xs,{suspicion:r},r.playerId)):o(H,{error:n})})}function Qs(){return o(R,{title:m("suspicions"),note:m("suspicionsNote"),children:o(e0,{ask:e=>_.listSuspicions({pageSize:10,pageToken:e}),children:e=>{let t=e.flatMap(n=>n.suspicions);return t.length===0?o("p",{class:"nothing",children:m("nobodySuspected")}):t.map(n=>o(Xs,{suspicion:n},n.playerId))}})})}var Zs=5,Js=e=>e&&o(v,{children:[o("span",{class:"tag bad",children:e.endTime?m("until",{time:M(e.endTime)}):m("noEnd")})," ",o("bdi",{children:e.reason})]});function Ro({id:e}){let{value:t,error:n}=i0(()=>_.getPlayer({player:{playerId:e}})),u=t?.player;if(!u?.player)return o(R,{title:f("account"),children:o(H,{error:n})});let{player:a,profile:r}=u,s=u.formerNames.map(({name:i,endTime:c,takenAway:l})=>o("p",{children:[o("bdi",{children:i})," ",o("small",{children:m(l?"takenAwayOn":"hadUntil",{time:M(c)})})]},i));return o("section",{class:"card","aria-label":f("account"),children:[o("header",{class:"section-head",children:[o("h1",{children:o("a",{href:C("player",e),children:o("bdi",{children:a.name})})}),o("span",{class:"tag",children:m(u.externalId?"studioUser":a.guest?"guest":"registered")})]}),o(te,{facts:[[m("banned"),Js(u.ban)],[m("muted"),Js(u.mute)],[m("leaverBan"),u.leaverBanEndTime&&m("until",{time:M(u.leaverBanEndTime)})],[m("closedAccount"),u.eraseTime&&m("erasedOn",{time:M(u.eraseTime)})],[m("playerId"),o("code",{children:e})],[m("externalId"),u.externalId&&o("code",{children:u.externalId})],[m("created"),M(u.createTime)],[f("rating"),r&&m("ratingLine",{rating:r.rating,games:n0(r.games),wins:n0(r.wins),left:n0(r.abandoned)})],[m("now"),u.gameId?o(Oe,{id:u.gameId}):u.tableId&&m("atTable")],[m("formerNames"),s.length>0&&s],...Object.entries(a.publicFields),...Object.entries(u.metadata)]}),o($s,{found:u})]})}function _d({playerId:e}){let[t,n]=P(!1);return o(R,{title:f("ratingHistory"),children:o(e0,{ask:u=>(n(!!u||t),_.listPlayerHistory({player:{playerId:e},pageSize:50,pageToken:u})),children:u=>{let a=u.flatMap(r=>r.lines.flatMap(({change:s,act:i})=>s?{...s,act:i}:[]));return o(v,{children:[o(Ys,{changes:a}),o(U,{items:t?a:a.slice(0,Zs),columns:[[m("time"),r=>M(r.createTime),"time"],[m("what"),r=>o(v,{children:[f(Vs(r))," ",r.gameId&&o(v,{children:["\xB7 ",o(Oe,{id:r.gameId})]})," ",o("small",{children:o("bdi",{children:r.act?.reason})})]})],[m("points"),r=>ee(r.points),"number"],[f("rating"),r=>r.ratingAfter,"number"]]}),!t&&a.length>Zs&&!u[0]?.nextPageToken&&o("button",{type:"button",onClick:()=>n(!0),children:f("more")})]})}})})}function nu({id:e}){let t=n=>({player:{playerId:e},pageSize:10,pageToken:n});return o("div",{class:"columns",children:[o("div",{class:"stack",children:[o(Ro,{id:e}),o(tu,{playerId:e}),o(eu,{playerId:e}),o(Hn,{playerId:e})]}),o("div",{class:"stack",children:[o(R,{title:m("stakes"),children:o(e0,{ask:n=>_.listAdmissions({...t(n),pageSize:5,includeEnded:!0}),children:n=>o(at,{admissions:n.flatMap(u=>u.admissions)})})}),o(_d,{playerId:e}),o(R,{title:m("games"),children:o(e0,{ask:n=>_.listGames(t(n)),children:n=>o(Ct,{games:n.flatMap(u=>u.games),playerId:e})})})]})]})}function gd({report:e}){if(!et(X.SUPPORT)||e.status===D0.RESOLVED)return null;let[t,n]=[e.id,e.owner===w0.value?.name],u=r=>()=>_.claimReport({reportId:t,...r}).finally(()=>Ne.value++);if(e.owner&&!n)return o(Ze,{run:u({takeOver:!0}),children:m("takeOver")});let a=o(V,{label:m("resolution"),note:m("resolutionNote"),children:o("select",{name:"resolution",children:[...vo].map(([r,s])=>o("option",{value:r,children:m(s)},r))})});return o(v,{children:[o(Ze,{run:u({release:n}),children:m(n?"release":"claim")}),o(G,{class:"primary",title:m("resolve"),fields:a,send:({common:r,field:s})=>_.resolveReport({...r,reportId:t,resolution:Number(s("resolution"))})})]})}function vd({gameId:e}){let{value:t,error:n}=i0(()=>_.getGameSummary({gameId:e}));return o(R,{title:m("reportedGame"),tools:o("a",{class:"button",href:C("game",e),children:m("openGame")}),children:t?.game?o(bo,{game:t.game}):o(H,{error:n})})}function ei({id:e}){let{value:t,error:n}=i0(()=>_.getReport({reportId:/^\d{1,18}$/.test(e)?BigInt(e):0n})),u=t?.report;if(!u)return o(H,{error:n});let a=u.player?.playerId??"";return o("div",{class:"columns",children:[o("div",{class:"stack",children:[o(R,{title:`#${u.id} ${m(Jn.get(u.kind)??"report")}`,tools:o(gd,{report:u}),children:[o(te,{facts:[[m("status"),o(So,{report:u})],[m("reason"),u.resolvingAct?.reason],[m("time"),M(u.createTime)],[f("player"),o(l0,{id:a})],[m("reporter"),o(l0,{id:u.reporter?.playerId})],[m("reportedName"),u.name],[m("comment"),u.comment]]}),u.context.length>0&&o("ol",{class:"context","aria-label":f("chat"),children:u.context.map(r=>o("li",{class:$("",{reported:r.id===u.line?.id}),children:[o("b",{children:o("bdi",{children:r.player?.name})})," ",o("bdi",{children:Qn(r)})]},r.id))})]}),u.gameId&&o(vd,{gameId:u.gameId}),u.kind===j0.CHEATING&&o(tu,{playerId:a})]}),o("div",{class:"stack",children:[o(Ro,{id:a}),o(eu,{playerId:a}),o(Hn,{playerId:a})]})]})}function ti({fields:e={}}){let t=Object.entries(e).sort();return t.length===0?null:o("span",{class:"tags public-fields",children:t.map(([n,u])=>o("span",{class:"tag",children:[o("bdi",{children:n}),": ",o("bdi",{children:u})]},n))})}function ni(e){let{label:t,text:n,onChange:u,...a}=e;return o("label",{class:"field",children:[o("span",{children:[t," ",o("b",{children:n})]}),o("input",{type:"range",...a,onInput:r=>u(r.currentTarget.valueAsNumber)})]})}function ui({rules:e,change:t,isLocked:n,unratedHere:u,children:a}){let r=ke(()=>Lt.some(y=>e[y]),[]),s=(y,d)=>{let b=n?.(y)??!1;return{disabled:b,label:b?`${d} (${f("locked")})`:d}},i=(y,d)=>o(T0,{...s(y,f(y)),note:f(d),value:e[y]??!1,onChange:b=>t({[y]:b})}),[c,l,p]=[s("escalation",f("escalation")),s("chat",f("chat")),s("rated",f("rated"))];return o(v,{children:[o("div",{class:"options",children:[o(ni,{...s("rounds",f("rounds")),text:String(e.rounds),min:1,max:21,value:e.rounds,onChange:y=>t({rounds:y})}),o(ni,{...s("turnSeconds",f("turnTime")),text:f("seconds",{n:e.turnSeconds??0}),min:10,max:120,value:e.turnSeconds,onChange:y=>t({turnSeconds:y})}),o("div",{class:"field",children:[o("span",{children:c.label}),o(we,{...c,value:e.escalation,onChange:y=>t({escalation:y}),options:[[be.NONE,f("escalationNone")],[be.FIRST,f("escalationFirst")],[be.EVERY,f("escalationEvery")]]})]}),o("div",{class:"field",children:[o("span",{children:l.label}),o(we,{...l,value:e.chat,onChange:y=>t({chat:y}),options:[[he.FREE,f("chatFree")],[he.PHRASES,f("chatPhrases")],[he.OFF,f("chatOff")]]})]})]}),o("div",{class:"options toggles",children:[i("partners","partnersNote"),i("assisted","assistedNote"),i("collectFine","collectFineNote"),i("spectators","spectatorsNote"),o(T0,{label:p.label,disabled:p.disabled||u,note:f(u?"privateIsUnrated":"ratedNote"),value:!!e.rated&&!u,onChange:y=>t({rated:y})}),a]}),o("details",{class:"house-rules",open:r,children:[o("summary",{children:f("houseRules")}),o("div",{class:"options toggles",children:Lt.map(y=>o(T0,{...s(y,s0(oe[y][0])),note:s0(oe[y][1]),value:e[y]??!1,onChange:d=>t({[y]:d})},y))})]})]})}var Sd=["admission","studioOnly","bots","substitutes","privateTables","ratedPrivateTables","closed"],kd={bots:!0,substitutes:!0,privateTables:!0,ratedPrivateTables:!0};function Rd(e){let t=oe[e];return t?s0(t[0]):f(e==="turnSeconds"?"turnTime":e)}function Eo({edited:e,all:t}){let n=(e??t[0])?.salon?.defaultRules,[u,a]=P({...e?.definition??Z(nr,kd),rules:n}),r=y=>a(d=>({...d,...y})),s=y=>u.rules&&r({rules:{...u.rules,...y}}),i=y=>o(V,{label:m(y),children:o("input",{type:"number",min:-1e6,max:1e6,defaultValue:String(u[y]??""),onInput:({currentTarget:{value:d}})=>r({[y]:d?Number(d):void 0})})}),c=(y,d)=>r({locked:[...u.locked.filter(b=>b!==y),...d?[y]:[]]}),l=o(v,{children:[o("input",{type:"hidden",name:"salon",value:JSON.stringify(u)}),o("div",{class:"pair",children:[o(V,{label:m("salonId"),children:o("input",{required:!0,disabled:!!e,pattern:"[A-Za-z0-9_\\-]{1,64}",title:m("salonIdNote"),placeholder:"gold-500",value:u.id,onInput:y=>r({id:y.currentTarget.value})})}),o(V,{label:f("name"),children:o("input",{maxLength:128,value:u.name,onInput:y=>r({name:y.currentTarget.value})})})]}),o("div",{class:"pair",children:[i("minRating"),i("maxRating"),i("position")]}),o("div",{class:"options toggles",children:Sd.map(y=>o(T0,{label:m(y),note:y==="admission"||y==="closed"?m(`${y}Note`):void 0,value:!!u[y],disabled:y==="admission"&&!!e,onChange:d=>r({[y]:d,...y==="admission"&&{substitutes:!d}})},y))}),o("h3",{children:m("defaultRules")}),u.rules&&o(ui,{rules:u.rules,change:s}),o("details",{class:"house-rules",open:!!e?.definition?.locked.length,children:[o("summary",{children:m("lockedRules")}),o("div",{class:"options toggles",children:ja.fields.map(({name:y,localName:d})=>o(T0,{label:Rd(d),value:u.locked.includes(y),onChange:b=>c(y,b)},y))})]})]}),p=async({common:y})=>{if(!e&&t.some(d=>d.salon?.id===u.id))throw new At(m("salonIdTaken"));return _.setSalon({...y,salon:{...u,position:u.position??0}})};return o(Pt,{title:m(e?"saveSalon":"createSalon"),kind:"create",fields:l,send:p})}function Ed({salon:{definition:e,salon:t,fromSettings:n}}){let{minRating:u,maxRating:a}=e??{};return o("div",{class:"stack tight",children:[o("span",{class:"tags",children:[e?.closed&&o("span",{class:"tag bad",children:m("closed")}),t?.admission&&o("span",{class:"tag team-1",children:m("staked")}),t?.studioOnly&&o("span",{class:"tag team-0",children:m("studioOnly")}),(u??a)!==void 0&&o("span",{class:"tag team-0",children:`${f("rating")} ${u??""}\u2013${a??""}`}),n&&o("span",{class:"tag bot",children:m("fromSettings")})]}),o(jn,{table:{rules:t?.defaultRules,rated:!!t?.defaultRules?.rated}}),o(ti,{fields:t?.publicFields})]})}function Td({salon:e,all:t}){let n=o("div",{class:"pair",children:[o(V,{label:m("fieldName"),children:o("input",{name:"name",required:!0,placeholder:"stake",autofocus:!0})}),o(V,{label:m("fieldValue"),children:o("input",{name:"value",placeholder:"500"})})]});return o("span",{class:"buttons",children:[!e.fromSettings&&o(ut,{class:"small",needs:X.ADMIN,label:m("editSalon"),children:o(Eo,{edited:e,all:t})}),o(G,{class:"small",needs:X.ADMIN,title:m("setField"),note:m("setFieldNote"),fields:n,send:({common:u,field:a})=>_.setSalonFields({...u,salonId:e.salon?.id,fields:{[a("name")]:a("value")}})})]})}function oi(){let{value:e,error:t}=i0(()=>_.listStudioSalons());if(!e)return o(H,{error:t});let n=e.salons;return o(R,{title:m("salons"),note:m("salonsNote"),tools:o(ut,{class:"primary",needs:X.ADMIN,label:m("newSalon"),children:o(Eo,{all:n})}),children:o(U,{items:n,columns:[[f("salon"),({salon:u})=>o(v,{children:[o("b",{children:o("bdi",{children:u?.name})})," ",o("small",{class:"below",children:o("code",{children:u?.id})})]})],["",u=>o(Ed,{salon:u})],[m("players"),({salon:u})=>n0(u?.playerCount??0),"number"],[m("runningGames"),({salon:u})=>n0(u?.playingTableCount??0),"number"],["",u=>o(Td,{salon:u,all:n})]]})})}function ri(){let e=u=>{u.preventDefault();let a=String(new FormData(u.target).get("text")).trim();a&&(location.hash=C("search",a))},[t,n]=It.value;return o("form",{class:"with-button search",onSubmit:e,children:[o("input",{name:"text",type:"search",maxLength:128,defaultValue:t==="search"?n:"",placeholder:m("searchHint"),"aria-label":f("find")},t==="search"&&n),o("button",{type:"submit",children:f("find")})]})}function rt(e){if(!(e instanceof V0||e instanceof ye))throw e}async function xd(e){let[t,n,u,a,r,s]=await Promise.all([_.listPlayers({name:e}).catch(rt),_.listPlayers({playerIds:[e]}).catch(rt),_.getPlayer({player:{externalId:e}}).catch(rt),_.getAdmission({reference:e}).catch(rt),_.getGameSummary({gameId:e}).catch(rt),_.listGames({reference:e}).catch(rt)]),i=[u?.player??[],n?.players??[],t?.players??[]].flat();return{players:[...new Map(i.map(c=>[c.player?.id,c])).values()],stake:a?.admission,games:[r?.game??[],s?.games??[]].flat()}}var ai=()=>[[f("name"),({player:e})=>o("a",{href:C("player",e?.id??""),children:o("bdi",{children:e?.name})})],[m("playerId"),({player:e})=>o("code",{children:e?.id})],[m("externalId"),({externalId:e})=>o("code",{children:e})]];function si({id:e}){let{value:t,error:n}=i0(()=>xd(e));if(!t)return o(H,{error:n});let{players:u,stake:a,games:r}=t,s=u.length===1&&!a&&r.length===0&&u[0]?.player?.id,i=o(e0,{ask:c=>_.listPlayers({namePart:e,pageToken:c}),children:c=>{let l=c.flatMap(p=>p.players).filter(({player:p})=>u.every(y=>y.player?.id!==p?.id));return l.length>0?o(R,{title:m("similarNames"),children:o(U,{items:l,columns:ai()})}):u.length+r.length===0&&!a&&o("p",{class:"nothing",children:m("nothingFound")})}});return o(v,{children:[a&&o(R,{title:m("stake"),children:o(at,{admissions:[a],withPlayer:!0})}),r.length>0&&o(R,{title:m("games"),children:o(Ct,{games:r})}),s?o(nu,{id:s}):u.length>0&&o(R,{title:m("players"),children:o(U,{items:u,columns:ai()})}),i]})}function ii(){let[e,t]=P(0),u=(m0(()=>_.listStudioSeasons({pageSize:100}),[]).value?.seasons??[]).map(({id:a,startTime:r,endTime:s},i)=>[i&&a,`${M(r)} \u2013 ${M(s)}`]);return o(R,{title:m("seasons"),note:m("seasonsNote"),tools:o(tt,{label:f("season"),value:e,options:u,onChange:t}),children:o(e0,{ask:a=>_.listSeasonStandings({seasonId:e,pageToken:a}),keys:[e],children:a=>o(U,{items:a.flatMap(r=>r.standings.flatMap(({standing:s,suspected:i})=>s?{...s,suspected:i}:[])),columns:[[f("rank"),({rank:r})=>o("span",{class:`place place-${r}`,children:r})],[f("player"),({playerId:r,suspected:s})=>o(v,{children:[o(l0,{id:r})," ",s&&o("a",{class:"tag bad",href:C("player",r),children:m("suspected")})]})],[m("points"),({points:r})=>h0(r),"number"],[m("games"),({games:r})=>r,"number"],[f("wins"),({wins:r})=>r,"number"]]})})})}function li({title:e,note:t,action:n=e,danger:u,send:a,children:r}){let[s,i]=Gn();return o("form",{class:"card","aria-label":e,onSubmit:async l=>{l.preventDefault();let p=l.target,y=new FormData(p);await i(()=>a(d=>String(y.get(d)??"")))&&p.reset()},children:[o("h2",{children:e}),t&&o("p",{class:"note",children:t}),r,o("button",{type:"submit",class:u?"danger":"primary",disabled:s,children:n})]})}function ci({name:e="password",label:t=f("password"),isNew:n,optional:u}){let[a,r]=P(!1);return o("span",{class:"password",children:[o("input",{name:e,type:a?"text":"password",required:!u,autocomplete:n?"new-password":"current-password",autocapitalize:"off",spellcheck:!1,placeholder:t,"aria-label":t}),o("button",{type:"button",class:"small","aria-pressed":a,onClick:()=>r(!a),children:[o(C0,{name:"eye"})," ",f(a?"hide":"show")]})]})}function di(){let[e,t]=P(!1),[n,u]=P(no);return R0(()=>{n&&Cn(()=>rs(n)).then(()=>u(void 0))},[]),o("div",{class:"page console",children:[o("nav",{children:[o("span",{class:"brand",children:[o("b",{children:"101"})," ",m("console")]}),o(Xe,{})]}),o("main",{class:"narrow",children:n?o(H,{}):o(li,{title:f("signIn"),note:m("signInNote"),send:a=>uo(a("key"),e),children:[o(ci,{name:"key",label:m("key")}),o(T0,{label:m("remember"),value:e,onChange:t})]})})]})}var To={reports:ko,suspicions:Qs,games:Bs,seasons:ii,figures:fs,salons:oi,maintenance:Ks,audit:ls,keys:Hs},Nd={report:ei,player:nu,game:Fs,search:si},Od=new Map(Object.entries({...To,...Nd})),mi=100;function wd(){let[e="",t=""]=It.value;if(e==="replay")return o(Us,{id:t},t);let n=Od.get(e)??ko,u=Object.keys(To).filter(a=>a!=="keys"||et(X.ADMIN));return o("div",{class:"page console",children:[o("nav",{children:[o("a",{class:"brand",href:C(),children:[o("b",{children:"101"})," ",m("console")]}),o(ri,{}),o("span",{class:"own-key",children:[o(C0,{name:"person"})," ",o("bdi",{class:"name",children:w0.value?.name}),o("span",{class:"tag",children:ho(w0.value?.role)})]}),o("button",{type:"button",class:"small",onClick:Bn,children:f("signOut")}),o(Xe,{})]}),o("nav",{class:"tabs",children:u.map(a=>o("a",{href:C(a),"aria-current":To[a]===n?"page":void 0,children:m(a)},a))}),o("main",{children:o(n,{id:t},`${e}/${t}`)}),o(ss,{})]})}async function Ad(e){let t=new Map;for(let n=0;n<e.length;n+=mi)for await(let u of I0(_.listPlayers,{playerIds:e.slice(n,n+mi)}))for(let{player:a}of u.players)a&&t.set(a.id,a);return t}Sr({players:Ad,own:()=>{},PlayerName:({player:e})=>o("a",{class:"player-name",href:C("player",e.id),children:o("bdi",{class:"name",children:e.name})}),explain:Je});var Id=()=>o(v,{children:[w0.value?o(wd,{}):o(di,{}),o(Xr,{})]});vr(o(Id,{}),document.body);
