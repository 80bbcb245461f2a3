//encrypt program
#include<stdio.h>
char a[100];
int b[100];
int n,t,d,i;
int main(){
printf("*********************\n");
printf("*  WORD  SCRAMBLER  *\n");
printf("*********************\n");
printf("Input messege (max 99 letters):");
scanf("%99[^\n]",a);
while(a[n]!=0) n++;
printf("Mode? 1=normal 2=debug:");
scanf("%d",&d);
while(t!=1&&t!=2){
printf("Type of encription? 1=ceaser 2=not:");
if(scanf("%d",&t)!=1) return 0;
}
for(i=0;i<n;i++){
if(t==1){
if(a[i]>=65&&a[i]<=90){b[i]=a[i]+1;if(b[i]>90)b[i]=65;}
else if(a[i]>=97&&a[i]<=122){b[i]=a[i]+1;if(b[i]>122)b[i]=97;}
else b[i]=a[i]+1;
}
if(t==2) b[i]=~a[i];
}
printf("\nmessege is %s\n",a);
if(d==2){
for(i=0;i<n;i++) printf("%d,",a[i]);
printf("\n");
}
printf("scrambled is ");
for(i=0;i<n;i++) putchar(b[i]);
printf("\n");
if(d==2){
for(i=0;i<n;i++) printf("%d,",b[i]);
printf("\n");
}
return 0;
}
